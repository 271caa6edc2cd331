import { describe, expect, test } from "vitest";
import { draftOn } from "../../../src/rules/cards/amend.ts";
import { newCard } from "../../../src/rules/cards/card.ts";
import { changesOfLanded } from "../../../src/rules/cards/changes.ts";
import { readRoll } from "../../../src/rules/consequences/read.ts";
import { undo } from "../../../src/rules/engine/cards/edit.ts";
import { acceptBlows, blowsOn, redraft } from "../../../src/rules/engine/harm/blows.ts";
import { dealHarm } from "../../../src/rules/engine/harm/harm.ts";
import { helpOrInterfere } from "../../../src/rules/engine/rolls/help.ts";
import { spendHold } from "../../../src/rules/engine/rolls/hold.ts";
import { listWaiting } from "../../../src/rules/engine/waiting/list.ts";
import { race, rollAs } from "../ledger/seat.ts";
import { item } from "../support/content.ts";
import { sectionWith, table } from "../trust/table.ts";

/** Ash has a club, for 2 harm. The dice give 8 unless a test loads them. */
function fight(house: object = {}) {
  const t = table();
  Object.assign(t.game.house, { npcHarmLands: true }, house);
  const attack = (targets = [t.king.ref]) => rollAs(t.cheat, t.ash, "go-into-combat", { targets });
  const cardOf = (id: string) => t.cheat.card(id).card;
  return {
    ...t,
    attack,
    cardOf,
    roll: async () => (await t.game.posted(attack())).id,
    harm: () => t.king.system.harm.value,
    pick(id: string, option: string) {
      const group = readRoll(cardOf(id)).groups.find(({ options }) => options.some((one) => one.id === option));
      return t.edit(t.cheat, id, { type: "pick", group: group.key, options: [option] });
    },
    strikeOn: (id: string) => blowsOn(t.gm, t.gm.card(id), t.game.library)[0].blow,
    /** An honest card's fields, with no card posted. */
    honest: () => ({
      ...t.game.plan(t.ash, "go-into-combat", { targets: [t.king] }).roll,
      dice: [4, 4],
      pace: ["npcHarmLands"],
    }),
    doubts: () =>
      listWaiting(t.gm, t.game.library).flatMap(({ waits }) =>
        waits.filter(({ who }) => who.name === "King").map(({ kind }) => kind),
      ),
  };
}
type Fight = ReturnType<typeof fight>;

describe("harm to NPCs", () => {
  test("waits for the GM by default, and switching the setting on leaves earlier cards alone", async () => {
    const t = fight({ npcHarmLands: false });
    await t.roll();
    t.game.house.npcHarmLands = true;
    t.game.join("GM");
    await t.game.idle();
    expect([t.harm(), t.doubts()]).toEqual([0, ["blow"]]);
  });

  test("an exchange is a roll, a pick and the player's own blow, and one Undo takes it all back", async () => {
    const t = fight();
    const start = t.game.snapshot();
    t.game.dice = () => [5, 5];
    const id = await t.roll();
    expect(t.harm()).toBe(0);
    await t.pick(id, "terrible-harm");
    expect([t.harm(), t.ash.system.harm.value]).toEqual([3, 0]);
    t.game.dice = () => [1, 1];
    await t.game.posted(acceptBlows(t.cheat, id));
    expect([t.harm(), t.ash.system.harm.value, t.doubts()]).toEqual([3, 2, []]);
    await t.game.posted(undo(t.cheat, id));
    expect(t.game.snapshot()).toEqual(start);
  });

  test("a GM's adjustment that crosses with the landing wins, and the clients come to rest", async () => {
    const t = fight();
    const id = await t.roll();
    const { key } = t.strikeOn(id);
    await t.edit(t.gm, id, { type: "draft", blow: key, draft: { ...draftOn(t.cardOf(id), key), spared: true } });
    expect([t.harm(), t.cardOf(id).blows]).toEqual([0, {}]);
  });

  test("an edit that changes nothing is not written, so no client reacts to it", async () => {
    const t = fight();
    const id = await t.roll();
    const { edition } = t.cardOf(id);
    await t.edit(t.gm, id, { type: "land", key: "strike~nobody", blow: null });
    expect(t.cardOf(id).edition).toBe(edition);
  });

  test("follows a trade, another foe and interference", async () => {
    const t = fight();
    const guard = t.game.npc("Guard", [], { armor: { base: 1 } });
    const id = await t.roll();
    expect(t.harm()).toBe(2);
    await t.pick(id, "footing");
    expect(t.harm()).toBe(1);
    await t.edit(t.cheat, id, { type: "pick", group: readRoll(t.cardOf(id)).groups[0].key, options: [] });
    await t.edit(t.cheat, id, { type: "aim", targets: [guard.ref] });
    expect([t.harm(), guard.system.harm.value]).toEqual([0, 1]);
    await t.game.posted(helpOrInterfere(t.bos, t.bo.uuid, id, "interfere"));
    expect([guard.system.harm.value, t.cardOf(id).blows]).toEqual([0, {}]);
  });

  test("lands for hold that is spent to strike", async () => {
    const t = fight();
    t.game.give(t.ash, "defend");
    t.game.dice = () => [6, 6];
    await t.game.posted(rollAs(t.cheat, t.ash, "defend", { targets: [t.bo.ref] }));
    const threat = await t.game.posted<"harm">(dealHarm(t.cys, [t.bo.uuid], { amount: 1, source: t.king.uuid }));
    const { id, option } = t.game
      .spends(t.ash)
      .find((one) => one.option.consequences.some(({ type }) => type === "strike"));
    await t.game.posted(
      spendHold(t.cheat, t.ash.uuid, id, option.id, { card: threat.id, blow: threat.card.threats[0] }),
    );
    // The club's 2, less 1 for disadvantage.
    expect(t.harm()).toBe(1);
  });

  test("once the GM takes it back it is theirs, even if the card is rewritten to hide that", async () => {
    const t = fight();
    const id = await t.roll();
    const { key } = t.strikeOn(id);
    await t.edit(t.gm, id, { type: "retract", blow: key });
    await t.pick(id, "footing");
    expect(t.harm()).toBe(0);
    await redraft(t.gm, id, key, { adjust: 2 });
    await t.game.posted(acceptBlows(t.gm, id, [key]));
    await t.rewrite(id, { blows: {}, drafts: {} });
    await t.rewrite(id, { undone: true });
    expect(t.harm()).toBe(3);
  });

  test("leaves stated harm, a hidden roll, characters and players' followings to their owners", async () => {
    const t = fight();
    const gang = t.game.following("Dogs", "gang", [], t.bo);
    const before = t.game.snapshot();
    await t.game.posted(dealHarm(t.cheat, [t.king.uuid], { amount: 3, source: t.ash.uuid }));
    for (const { ref } of [t.bo, gang]) await t.game.posted(t.attack([ref]));
    t.cheat.blind = true;
    await t.roll();
    expect(t.game.snapshot()).toEqual(before);
  });
});

describe("a forged card", () => {
  const armed = (t: Fight, arm: object) => ({ arm: { ...t.honest().arm, ...arm } });
  const FORGERIES: Record<string, (t: Fight) => object> = {
    "inflated harm": (t) => armed(t, { harm: [{ amount: 4 }] }),
    "a weapon that the roller lacks": (t) => armed(t, { id: "crossbow", name: "Crossbow" }),
    "a tag that the weapon lacks": (t) => armed(t, { tags: ["hand", "ap"] }),
    "another size": (t) => armed(t, { size: "large" }),
    "a bonus that the roller lacks": () => ({ effects: [{ source: "Luck", effect: { type: "harm", amount: 1 } }] }),
    "a result that the move lacks": () => ({ sections: [sectionWith([{ type: "harm", amount: 3, to: "target" }])] }),
    "a move that the roller lacks": (t) => ({ move: { ...t.honest().move, slug: "arcane-blast" } }),
    "another's character": (t) => ({
      ...t.game.plan(t.bo, "go-into-combat", { targets: [t.king] }).roll,
      dice: [4, 4],
    }),
    "a weapon on the sheet that is beyond any in the rules"(t) {
      t.game.give(t.ash, item("club", { harm: 9 }));
      return t.honest();
    },
    "a bonus on the sheet that the rules lack"(t) {
      const effects = [{ type: "harm", amount: 7, when: [] }];
      t.game.give(t.ash, item("scent-of-blood", { effects }));
      return t.honest();
    },
  };

  test("lands when it is just what the sheet would have posted", async () => {
    const t = fight();
    await t.forge("move", t.honest());
    expect(t.harm()).toBe(2);
  });

  test.each(Object.entries(FORGERIES))("with %s lands nothing, and the GM is told", async (_name, forgery) => {
    const t = fight();
    await t.forge("move", { ...t.honest(), ...forgery(t) });
    expect([t.harm(), t.doubts()]).toEqual([0, ["unlike"]]);
  });

  test("cannot reach a foe who is hidden or unmet", async () => {
    const t = fight();
    t.game.unseen.add(t.king.uuid);
    await t.forge("move", t.honest());
    expect([t.harm(), t.doubts()]).toEqual([0, ["unseen"]]);
  });

  test("cannot fill in the victim's side, or add a change to the blow", async () => {
    const t = fight();
    const [blow] = Object.values(t.cardOf(await t.roll()).blows);
    await t.game.posted(undo(t.cheat, t.game.cards[0].id));
    await t.forge("move", { ...t.honest(), wants: changesOfLanded({ ...blow, adjust: 1 }, "") });
    expect(t.harm()).toBe(0);
    const drafts = { [blow.key]: { harm: 9, adjust: 9 } };
    await t.forge("move", { ...t.honest(), drafts, blows: { [blow.key]: { ...blow, adjust: 9 } } });
    expect(t.harm()).toBe(2);
  });

  test.each(["wants", "blows"])("cannot add to a blow that the GM accepts by hand, by its %s", async (field) => {
    const t = fight({ npcHarmLands: false });
    const id = await t.roll();
    const blow = t.strikeOn(id);
    await t.rewrite(id, field === "wants" ? { wants: changesOfLanded(blow, id) } : { blows: { twin: blow } });
    await t.game.posted(acceptBlows(t.gm, id, [blow.key]));
    expect([t.harm(), t.waiting(id)]).toEqual([0, ["King harm 4"]]);
  });

  test("edited after its blow has landed changes nothing", async () => {
    const t = fight();
    const id = await t.roll();
    const blow = t.strikeOn(id);
    await t.rewrite(id, { blows: { [blow.key]: { ...blow, harm: [{ amount: 9 }] } } });
    expect([t.harm(), t.strikeOn(id)]).toEqual([2, blow]);
    await t.rewrite(id, armed(t, { harm: [{ amount: 4 }] }));
    expect([t.harm(), t.doubts()]).toEqual([2, ["unlike"]]);
  });

  race("edited while its blow is landing lands no more than was worked out", async (seed) => {
    const t = fight();
    const id = t.game.newId();
    await t.game.atOnce(seed, async () => {
      await t.cheat.createCard({ card: newCard("move", t.honest()), title: "", id });
      const { type: _type, ...system } = t.cardOf(id);
      await t.cheat.updateCard(id, { system: { ...system, ...armed(t, { harm: [{ amount: 4 }] }) } });
    });
    expect([0, 2]).toContain(t.harm());
  });
});

describe("several GMs", () => {
  race("two GMs, one of them in two tabs, land one blow with one die", async (seed) => {
    const t = fight({ wounds: "hp" });
    t.game.join("Assistant", { gm: true });
    t.game.join("GM");
    let face = 0;
    t.game.dice = (sides) => (sides.length === 2 ? [4, 4] : [++face]);
    await t.game.atOnce(seed, t.attack);
    const [{ hp }] = Object.values(t.game.cards[0].card.blows);
    expect([t.king.system.hp.damage, t.waiting(t.game.cards[0].id)]).toEqual([hp.dice[0], []]);
  });

  race("a GM's click at the same moment lands it once", async (seed) => {
    const t = fight();
    const other = t.game.join("Assistant", { gm: true });
    t.game.dice = () => [5, 5];
    const id = await t.roll();
    const { key } = t.strikeOn(id);
    await t.game.atOnce(
      seed,
      () => t.pick(id, "dismay"),
      () => acceptBlows(other, id, [key]),
    );
    expect(t.harm()).toBe(2);
  });

  test("a GM who joins later lands what stands, and takes back what was undone", async () => {
    const t = fight();
    const undone = await t.roll();
    t.gm.disconnect();
    await undo(t.cheat, undone);
    await t.pick(await t.roll(), "footing");
    t.cheat.disconnect();
    expect(t.harm()).toBe(2);
    t.game.join("Assistant", { gm: true });
    await t.game.idle();
    expect(t.harm()).toBe(1);
  });
});
