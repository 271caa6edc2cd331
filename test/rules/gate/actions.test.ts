import { describe, expect, test } from "vitest";
import { incomingHarmOfCard } from "../../../src/rules/cards/changes.ts";
import { editCard, undo } from "../../../src/rules/engine/cards/edit.ts";
import {
  finishHxRound,
  hxSeats,
  likelyNewcomers,
  pickHighlight,
  setReady,
  startHxRound,
} from "../../../src/rules/engine/characters/hx-round.ts";
import { changeHx } from "../../../src/rules/engine/characters/hx.ts";
import {
  beginRitual,
  completeRitual,
  markCondition,
  removeRitual,
  setConditions,
} from "../../../src/rules/engine/followings/ritual.ts";
import { acceptBlows, blowsOn, redraft } from "../../../src/rules/engine/harm/blows.ts";
import { attackWith, confirmDeath } from "../../../src/rules/engine/harm/harm.ts";
import { attempt } from "../../../src/rules/engine/rolls/attempt.ts";
import { ritualCondition } from "../../../src/rules/followings/rituals.ts";
import { parse } from "../../../src/util/shape.ts";
import { race, seat, standing } from "../ledger/seat.ts";
import type { TestGame } from "../support/game.ts";

const hx = (value: number, resets = 0) => ({ value, resets });

describe("the Hx round", () => {
  /** Ash and Bo have long known each other. Cy has just come, and has already earned Hx with Ash. */
  function party() {
    const seated = seat({ sheet: { hx: { Bo: hx(3, 1) } } }, { sheet: { hx: { Ash: hx(-1) } } });
    seated.game.house.wounds = "hp";
    return { ...seated, cy: seated.game.pc("Cy", { sheet: { hx: { Ash: hx(2) } } }) };
  }

  async function begin({ gm }: TestGame, newcomers: string[], replaces?: boolean) {
    await startHxRound(gm, newcomers, replaces);
    for (const { id } of hxSeats(gm)) await setReady(gm, id, true);
  }

  test("ticks only latecomers, whatever Hx they have gained, and nobody once all have met", async () => {
    const { game } = party();
    expect(likelyNewcomers(game.gm)).toEqual(["Cy"]);
    game.pc("Di");
    expect(likelyNewcomers(game.gm)).toEqual(["Di", "Cy"]);
    await begin(game, ["Cy", "Di"]);
    await finishHxRound(game.gm);
    expect(likelyNewcomers(game.gm)).toEqual([]);
  });

  test.each([[["Cy"]], [["Ash", "Bo", "Cy"]]])("keeps the Hx that is there when %j are ticked", async (ticked) => {
    const { game, ash, bo, cy } = party();
    await begin(game, ticked);
    await finishHxRound(game.gm);
    expect([ash, bo, cy].map(({ system }) => system.hx)).toEqual([
      { Bo: hx(3, 1), Cy: hx(0) },
      { Ash: hx(-1), Cy: hx(0) },
      { Ash: hx(2), Bo: hx(0) },
    ]);
  });

  test("replaces it only when the GM asks", async () => {
    const { game, ash, cy } = party();
    await begin(game, ["Cy"], true);
    await finishHxRound(game.gm);
    expect([ash.system.hx.Bo, cy.system.hx.Ash]).toEqual([hx(3, 1), hx(0)]);
  });

  race("keeps Hx that is earned as it is written", async (seed) => {
    const { game, bo, bos, cy } = party();
    await begin(game, ["Cy"]);
    await game.atOnce(
      seed,
      () => finishHxRound(game.gm),
      () => changeHx(bos, bo.uuid, cy.uuid, 1),
    );
    expect(bo.system.hx.Cy.value).toBe(1);
  });

  test("leaves the GM's highlight to the GM", async () => {
    const { game, ashs } = party();
    await begin(game, ["Ash"]);
    await expect(pickHighlight(ashs, "Ash", "", "str")).rejects.toThrow("gmOnly");
  });
});

describe("a ritual", () => {
  async function begun() {
    const seated = seat({ has: ["tree-of-life"] });
    const { game, ash, ashs } = seated;
    const place = game.following("Grove", "sanctuary", [], ash);
    place.owners = ash.owners;
    const card = await beginRitual(ashs, await attempt(ashs, ash.uuid, "tree-of-life"), place.uuid, "Rain");
    const at = [place.uuid, Object.keys(place.system.rituals)[0]] as const;
    return {
      ...seated,
      card,
      place,
      at,
      set: () => setConditions(game.gm, ...at, [parse(ritualCondition, { text: "Time" })]),
    };
  }

  test("is completed by its player only when its conditions are met, and then takes no more changes", async () => {
    const { game, ashs, at, set } = await begun();
    for (const user of [ashs, game.gm]) await expect(completeRitual(user, ...at)).rejects.toThrow("ritualUnset");
    await set();
    await expect(completeRitual(ashs, ...at)).rejects.toThrow("ritualNotReady");
    await markCondition(ashs, ...at, 0, true);
    await completeRitual(ashs, ...at);
    for (const late of [set, () => completeRitual(game.gm, ...at), () => markCondition(ashs, ...at, 0, false)])
      await expect(late()).rejects.toThrow("ritualDone");
  });

  test("that has its conditions is taken away only by a GM, on its first card or on the sheet", async () => {
    const { game, ashs, card, place, at, set } = await begun();
    await set();
    for (const away of [
      () => undo(ashs, card),
      () => editCard(ashs, card, { type: "undo" }),
      () => removeRitual(ashs, ...at),
    ])
      await expect(away()).rejects.toThrow("ritualRuled");
    expect(place.system.rituals[at[1]].conditions).toHaveLength(1);
    await undo(game.gm, card);
    expect(place.system.rituals).toEqual({});
  });

  test("is its player's to undo again once the GM has undone its conditions", async () => {
    const { game, ashs, card, place, set } = await begun();
    await undo(game.gm, await set());
    await undo(ashs, card);
    expect(place.system.rituals).toEqual({});
  });

  test("keeps its conditions for as long as it is complete", async () => {
    const { game, place, at, set } = await begun();
    const conditions = await set();
    const completed = await completeRitual(game.gm, ...at);
    await expect(undo(game.gm, conditions)).rejects.toThrow("ritualDone");
    for (const card of [completed, conditions]) await undo(game.gm, card);
    expect(place.system.rituals[at[1]]).toMatchObject({ done: false, conditions: [] });
  });

  test("does not pass a tick on to the condition that an undo puts in its place", async () => {
    const { game, ashs, place, at, set } = await begun();
    await set();
    const second = await setConditions(game.gm, ...at, [parse(ritualCondition, { text: "Blood" })]);
    await markCondition(ashs, ...at, 0, true);
    expect(place.system.rituals[at[1]].conditions).toMatchObject([{ text: "Blood", met: true }]);
    await undo(game.gm, second);
    expect(place.system.rituals[at[1]].conditions).toMatchObject([{ text: "Time", met: false }]);
  });

  race("is completed once by two GMs", async (seed) => {
    const { game, at, set } = await begun();
    await set();
    const gms = [game.gm, game.join("Assistant", { gm: true })];
    await game.atOnce(seed, ...gms.map((gm) => () => completeRitual(gm, ...at)));
    expect(standing(game)).toHaveLength(3);
  });

  test("is begun only where its maker leads", async () => {
    const { game, ash, bo, ashs } = await begun();
    const other = game.following("Cave", "sanctuary", [], bo);
    const attempted = await attempt(ashs, ash.uuid, "tree-of-life");
    await expect(beginRitual(ashs, attempted, other.uuid, "Rain")).rejects.toThrow("doesNotLead");
  });
});

describe("Apply on a fight", () => {
  test("does not land the leader's share, which the card had yet to show", async () => {
    const { game, ash } = seat({ harm: 4 });
    const gang = game.following("Dogs", "gang", [], ash);
    const foe = game.npc("Raider", ["crossbow", "club"]);
    const fight = await game.roll(ash, "go-into-combat", { attack: gang.uuid, targets: [foe], total: 7 });
    await redraft(game.gm, fight.id, incomingHarmOfCard(fight.card).find(({ to }) => to.uuid === gang.uuid).key, {
      adjust: 4,
    });
    await game.land(fight);
    const waiting = blowsOn(game.gm, game.gm.card(fight.id), game.library).filter(({ accepted }) => !accepted);
    expect([ash.system.harm.value, waiting.map(({ blow }) => [blow.to.name, blow.spared])]).toEqual([
      4,
      [["Ash", false]],
    ]);
    await game.land(fight);
    expect(ash.system.harm.value).toBeGreaterThan(4);

    // The share is its victim's to take back, so it stands with a warning until the gang's blow falls again.
    const share = () =>
      blowsOn(game.gm, game.gm.card(fight.id), game.library).find(({ blow }) => blow.to.name === "Ash");
    const { key } = Object.values(fight.card.blows).find(({ to }) => to.uuid === gang.uuid);
    await game.edit(fight, { type: "retract", blow: key });
    expect(share()).toMatchObject({ accepted: true, outdated: true });
    await game.land(fight);
    expect(share()).toMatchObject({ accepted: true, outdated: false });
  });

  test("lands only the blows that were drawn, and none that has been spared since", async () => {
    const { game, ash, bo } = seat();
    const cy = game.pc("Cy");
    const attack = await game.posted(
      attackWith(game.gm, game.npc("Raider", ["club"]).uuid, undefined, [ash.uuid, bo.uuid, cy.uuid]),
    );
    const [first, second] = incomingHarmOfCard(attack.card).map(({ key }) => key);
    await redraft(game.gm, attack.id, second, { spared: true });
    await acceptBlows(game.gm, attack.id, [first, second]);
    expect(Object.keys(attack.card.blows)).toEqual([first]);
  });
});

race("a death is confirmed once", async (seed) => {
  const { game, ash, ashs } = seat({ harm: 6 });
  await game.atOnce(seed, ...[game.gm, ashs].map((client) => () => confirmDeath(client, ash.uuid)));
  await expect(confirmDeath(ashs, ash.uuid)).rejects.toThrow("deadAlready");
  expect(standing(game)).toHaveLength(1);
});
