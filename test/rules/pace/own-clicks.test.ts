import { describe, expect, test } from "vitest";
import { accountsOf } from "../../../src/rules/engine/cards/accounts.ts";
import { applyCard, undo } from "../../../src/rules/engine/cards/edit.ts";
import { takeMark } from "../../../src/rules/engine/cards/settle.ts";
import { changeHx } from "../../../src/rules/engine/characters/hx.ts";
import { acceptBlows, blowsOn } from "../../../src/rules/engine/harm/blows.ts";
import { dealHarm } from "../../../src/rules/engine/harm/harm.ts";
import { heal } from "../../../src/rules/engine/harm/heal.ts";
import { race, rollAs, seat } from "../ledger/seat.ts";

describe("players roll their own Suffer Harm", () => {
  function table() {
    const t = seat({ has: ["club"] });
    t.game.house.ownSufferHarm = true;
    t.game.dice = () => [1, 1];
    return t;
  }

  test("the GM's click lands the foe's blow and leaves the character's", async () => {
    const { game, ash, ashs } = table();
    const foe = game.npc("Foe", ["club"]);
    const roll = await game.roll(ash, "go-into-combat", { targets: [foe], total: 8 });
    await game.land(roll);
    expect([foe.system.harm.value, ash.system.harm.value]).toEqual([2, 0]);
    await acceptBlows(ashs, roll.id);
    expect(ash.system.harm.value).toBe(2);
  });

  test("harm that the GM deals waits, but the GM can still accept it", async () => {
    const { game, bo } = table();
    const { id } = await game.posted(dealHarm(game.gm, [bo.uuid], { amount: 1 }));
    expect(bo.system.harm.value).toBe(0);
    await acceptBlows(game.gm, id, [blowsOn(game.gm, game.gm.card(id), game.library)[0].blow.key]);
    expect(bo.system.harm.value).toBe(1);
  });

  test("nothing waits when there is no roll, or no player", async () => {
    const { game, ash, bo, bos } = table();
    await dealHarm(game.gm, [ash.uuid], { amount: 1, roll: false });
    bos.disconnect();
    await dealHarm(game.gm, [bo.uuid], { amount: 1 });
    expect([ash.system.harm.value, bo.system.harm.value]).toEqual([1, 1]);
  });
});

describe("experience and Hx are offered", () => {
  function table() {
    const t = seat({ highlighted: ["dex"] }, { harm: 2 });
    t.game.house.offerMarks = true;
    t.game.dice = () => [1, 1];
    const marksOn = (id: string) => accountsOf(t.game.gm, t.game.gm.card(id)).flatMap(({ marks }) => marks);
    return { ...t, marksOn };
  }

  test("a highlight is marked by its own click alone, once, and is undone with its card", async () => {
    const { game, ash, ashs, bos, marksOn } = table();
    const { id } = await game.posted(rollAs(ashs, ash, "dex"));
    await applyCard(game.gm, id);
    const [{ terms }] = marksOn(id);
    await expect(takeMark(bos, id, terms)).rejects.toThrow("notOwner");
    expect(ash.system.xp.value).toBe(0);
    await takeMark(ashs, id, terms);
    await expect(takeMark(ashs, id, terms)).rejects.toThrow("markGone");
    await applyCard(game.gm, id);
    expect([ash.system.xp.value, marksOn(id)]).toEqual([1, []]);
    await undo(ashs, id);
    expect([ash.system.xp.value, marksOn(id)]).toEqual([0, []]);
  });

  race("two tabs that take one offer mark it once", async (seed) => {
    const { game, ash, ashs, tab, marksOn } = table();
    const { id } = await game.posted(rollAs(ashs, ash, "dex"));
    const [{ terms }] = marksOn(id);
    await game.atOnce(seed, ...[ashs, tab].map((client) => () => takeMark(client, id, terms)));
    expect(ash.system.xp.value).toBe(1);
  });

  test("Hx for harm is offered at what was really marked, and needs nobody else connected", async () => {
    const { game, ash, bo, ashs, bos, tab, marksOn } = table();
    const { id } = await game.posted(dealHarm(ashs, [bo.uuid], { amount: 1, source: ash.uuid, roll: false }));
    await game.posted(acceptBlows(bos, id));
    expect([bo.system.harm.value, bo.system.hx, marksOn(id)]).toMatchObject([
      3,
      {},
      [{ say: { term: "hx", amount: 1 } }],
    ]);
    const [{ terms }] = marksOn(id);
    for (const client of [game.gm, ashs, tab]) client.disconnect();
    await takeMark(bos, id, terms);
    expect(bo.system.hx.Ash.value).toBe(1);
  });

  test("a healer's Hx is offered once the patient accepts, but Hx that is asked for is marked", async () => {
    const { game, ash, bo, ashs, bos, marksOn } = table();
    const { id } = await game.posted(heal(ashs, [bo.uuid], { amount: 1, source: ash.uuid }));
    expect(marksOn(id)).toEqual([]);
    await game.posted(applyCard(bos, id));
    await changeHx(ashs, ash.uuid, bo.uuid, 1);
    expect(ash.system.hx.Bo.value).toBe(1);
    await takeMark(ashs, id, marksOn(id)[0].terms);
    expect(ash.system.hx.Bo.value).toBe(2);
  });

  test("switching the setting changes no card that has been posted", async () => {
    const { game, ash, ashs, marksOn } = table();
    const { id } = await game.posted(rollAs(ashs, ash, "dex"));
    game.house.offerMarks = false;
    await applyCard(ashs, id);
    await rollAs(ashs, ash, "dex");
    expect([ash.system.xp.value, marksOn(id).length]).toEqual([1, 1]);
  });
});
