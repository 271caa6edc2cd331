import { describe, expect, test } from "vitest";
import { applyCard } from "../../../src/rules/engine/cards/edit.ts";
import { endSession, enterInSession, startSession } from "../../../src/rules/engine/gm/session.ts";
import { attempt } from "../../../src/rules/engine/rolls/attempt.ts";
import { startOuting, wake } from "../../../src/rules/engine/rolls/outings.ts";
import { rollMove } from "../../../src/rules/engine/rolls/roll.ts";
import { attemptTask, tasksOn } from "../../../src/rules/engine/rolls/tasks.ts";
import { modifierShape } from "../../../src/rules/held.ts";
import { parse } from "../../../src/util/shape.ts";
import { rollAs } from "../ledger/seat.ts";
import { item } from "../support/content.ts";
import { type Message, type Pc, type PcSetup, TestGame } from "../support/game.ts";

const pack = (slug: string, value: number) => item(slug, { uses: { value, max: 10 } });
const STOCKED = ["rations", "waterskin"];
const left = ({ items }: Pc) => items.map(({ system }) => system.uses.value);
const held = ({ system }: Pc) => Object.values(system.modifiers).map(({ label }) => label);

function party(...setups: PcSetup[]) {
  const game = new TestGame();
  game.house = { ...game.house, expedition: true };
  const pcs = setups.map((setup, i) => game.pc(["Ash", "Bo", "Cy"][i], setup));
  const use = async (slug: string, by = game.gm, decisions = {}) =>
    game.posted(rollMove(by, await attempt(by, pcs[0].uuid, slug), decisions));
  const enter = (camp: Message, value: object) => game.edit(camp, { type: "enter", key: "camper", value });
  async function doTask(message: Message, move: string, dice: number[]) {
    const { id } = tasksOn(game.gm, game.gm.card(message.id), game.library).find((task) => task.move === move);
    const { attempted, decisions, origin } = await attemptTask(game.gm, message.id, id);
    game.dice = () => dice;
    return game.posted(rollMove(game.gm, attempted, decisions, origin));
  }
  async function toll(...ids: string[]) {
    const message = await game.roll(pcs[0], "cross-the-wastes", { total: 4 });
    await game.pick(message, ...ids);
    return message;
  }
  const untick = (message: Message<"move">) =>
    game.edit(message, { type: "pick", group: Object.keys(message.card.picks)[0], options: [] });
  return { game, pcs, use, enter, doTask, toll, untick };
}

describe("the tolls", () => {
  test("the supplies toll empties everyone's food and water, and nothing else, until it is unticked", async () => {
    const { game, pcs, toll, untick } = party({ has: [...STOCKED, "herbalism-kit"] }, { has: ["water-jar"] });
    const before = game.snapshot();
    const message = await toll("supplies");
    expect(pcs.map(left)).toEqual([[0, 0, item("herbalism-kit").uses.value], [0]]);
    await untick(message);
    expect(game.snapshot()).toEqual(before);
  });

  test("on a player's card, the GM's pick reaches another player's packs", async () => {
    const { game, pcs, use } = party({ has: STOCKED }, { has: STOCKED });
    game.dice = () => [4, 4];
    await game.pick(await use("cross-the-wastes", game.playerOf(pcs[0])), "supplies");
    expect(pcs.flatMap(left)).toEqual([0, 0, 0, 0]);
  });

  test.each([0, 1])("of two sun tolls, unticking number %i leaves the other's −1", async (first) => {
    const { pcs, toll, untick } = party({}, {});
    const tolls = [await toll("sun"), await toll("sun")];
    expect(pcs.map(held)).toEqual([["Sun-drained"], ["Sun-drained"]]);
    await untick(tolls[first]);
    expect(pcs.map(held)).toEqual([["Sun-drained"], ["Sun-drained"]]);
    await untick(tolls[1 - first]);
    expect(pcs.map(held)).toEqual([[], []]);
  });

  test("the sun's −1 ends with sleep and water, and comes back if the camp is undone", async () => {
    const { game, pcs, use, enter, toll } = party({ has: ["water-jar"] }, {}, {});
    await toll("sun");
    const camp = await use("make-camp", game.playerOf(pcs[0]));
    await enter(camp, { id: "Bo", sleeps: false });
    await wake(game.gm, camp.id);
    expect(pcs.map(held)).toEqual([[], ["Sun-drained"], []]);
    await game.undo(camp);
    expect(pcs.flatMap(held)).toHaveLength(3);
  });

  test("the first release's sun ends with a rest too, and nothing else that is kept does", async () => {
    const kept = (label: string) => parse(modifierShape, { label, amount: -1, kind: "ongoing", lasts: "kept" });
    const modifiers = { a: kept("Sun-drained"), b: kept("Cursed") };
    const { game, pcs, use } = party({ has: ["water-jar"], sheet: { modifiers } });
    await wake(game.gm, (await use("make-camp")).id);
    expect(held(pcs[0])).toEqual(["Cursed"]);
  });
});

describe("a camp", () => {
  test("counts the rations in the morning", async () => {
    const { game, pcs, use } = party({ has: [pack("rations", 0), "water-jar"], harm: 2 }, { harm: 2 });
    const camp = await use("make-camp");
    game.give(pcs[1], pack("rations", 5));
    await wake(game.gm, camp.id);
    expect([pcs.map(({ system }) => system.harm.value), left(pcs[1])]).toEqual([[1, 1], [3]]);
  });

  test("feeds nobody from a pack that was emptied in the night", async () => {
    const { game, pcs, use, toll } = party({ has: STOCKED, harm: 2 });
    const camp = await use("make-camp");
    await toll("supplies");
    await wake(game.gm, camp.id);
    expect(camp.card.campers.Ash).toMatchObject({ meal: "hungry", drink: "thirsty" });
    expect([pcs[0].system.harm.value, game.accounts(camp)]).toEqual([2, []]);
  });

  test("heals only those who drank, and the last water goes to its owner", async () => {
    const setups = [["rations"], [pack("waterskin", 1)], []].map((has) => ({ has, harm: 2 }));
    const { game, pcs, use, enter } = party(...setups);
    const camp = await use("make-camp");
    await enter(camp, { id: "Cy", drink: "shared" });
    await expect(enter(camp, { id: "Cy", drink: "water" })).rejects.toThrow("noWater");
    await wake(game.gm, camp.id);
    expect([pcs.map(({ system }) => system.harm.value), left(pcs[1])]).toEqual([[2, 1, 1], [0]]);
  });

  test("gives the feast to those who ate, and takes no pick for it after the morning", async () => {
    const { game, pcs, use, enter, doTask, untick } = party({ has: ["rations"], wis: 1 }, {}, {});
    const camp = await use("make-camp", game.playerOf(pcs[0]));
    const meal = await doTask(camp, "manage-provisions", [6, 6]);
    await game.pick(meal, "feast");
    await enter(camp, { id: "Ash", meal: "hungry" });
    await enter(camp, { id: "Cy", meal: "shared" });
    await wake(game.gm, camp.id);
    expect(pcs.map(held)).toEqual([[], ["Well fed"], ["Well fed"]]);
    await expect(untick(meal)).rejects.toThrow("campBroken");
    await game.undo(camp);
    expect(pcs.flatMap(held)).toEqual([]);
  });

  test("keeps the cook's roll as it was eaten, until the camp is undone", async () => {
    const { game, pcs, use, doTask } = party({ has: ["rations"], wis: 1 }, {}, {});
    const camp = await use("make-camp");
    const meal = await doTask(camp, "manage-provisions", [4, 4]);
    const help = await game.helpOrInterfere(pcs[1], meal, "help");
    await game.pick(meal, "feast");
    await wake(game.gm, camp.id);
    for (const change of [
      () => game.undo(meal),
      () => game.undo(help),
      () => game.helpOrInterfere(pcs[2], meal, "interfere"),
      () => game.edit(meal, { type: "modify", id: "gm", amount: -3 }),
    ])
      await expect(change()).rejects.toThrow("campBroken");
    expect(pcs.flatMap(held)).toHaveLength(3);
    await game.undo(camp);
    await game.undo(meal);
    expect([camp.card.undone, meal.card.undone, pcs.flatMap(held)]).toEqual([true, true, []]);
  });

  test.each([0, 1])("takes the meal that camper %i cooks from their sheet, and only the first", async (cook) => {
    const { game, pcs, use, enter } = party({ has: ["rations"], wis: 1 }, {}, {});
    const camp = await use("make-camp");
    game.dice = () => [6, 6];
    const cooked = () => game.posted(rollAs(game.playerOf(pcs[cook]), pcs[cook], "manage-provisions"));
    await game.pick(await cooked(), "feast");
    expect(pcs.flatMap(held)).toEqual([]);
    expect((await cooked()).card.offeredBy).toBe("");
    await enter(camp, { id: "Cy", meal: "hungry" });
    await wake(game.gm, camp.id);
    expect(pcs.map(held)).toEqual([["Well fed"], ["Well fed"], []]);
  });

  test("takes no meal from someone who is elsewhere, or once its scene is over", async () => {
    const { game, pcs, use } = party({}, {});
    await use("make-camp", game.gm, { targets: [pcs[0].ref] });
    const elsewhere = await game.posted(rollAs(game.gm, pcs[1], "manage-provisions"));
    await startSession(game.gm);
    expect([elsewhere.card.offeredBy, (await use("manage-provisions")).card.offeredBy]).toEqual(["", ""]);
  });

  test("with no camp, the feast goes to the party at once", async () => {
    const { game, pcs } = party({}, {});
    await game.pick(await game.roll(pcs[0], "manage-provisions", { total: 10 }), "feast");
    expect(pcs.map(held)).toEqual([["Well fed"], ["Well fed"]]);
  });

  test("with no GM's click, each player applies their own morning", async () => {
    const { game, pcs, use, toll } = party({ has: STOCKED }, { has: STOCKED, harm: 1 });
    await toll("sun");
    const [ashs, bos] = pcs.map((pc) => game.playerOf(pc));
    const camp = await use("make-camp", ashs);
    await game.edit(camp, { type: "enter", key: "lands", value: { dangerous: false } }, ashs);
    await wake(ashs, camp.id);
    await applyCard(bos, camp.id);
    expect([left(pcs[1]), held(pcs[1]), pcs[1].system.harm.value]).toEqual([[9, 2], [], 0]);
  });

  test("that the GM begins is no character's card", async () => {
    const { game } = party({}, {});
    const camp = await game.posted<"camp">(startOuting(game.gm, null, item("make-camp"), "camp"));
    expect([camp.card.caller.uuid, Object.keys(camp.card.campers)]).toEqual(["", ["Ash", "Bo"]]);
  });
});

describe("who is there", () => {
  test("the absent take no toll and feed nobody, unless the roller brings them", async () => {
    const { game, pcs, use, toll } = party({}, {}, { has: STOCKED });
    await startSession(game.gm, [pcs[2].uuid]);
    await toll("sun", "supplies");
    const camp = await use("make-camp");
    await wake(game.gm, camp.id);
    expect([Object.keys(camp.card.campers), held(pcs[2]), left(pcs[2])]).toEqual([["Ash", "Bo"], [], [10, 3]]);
    expect((await use("undertake-a-perilous-journey")).card.party).toHaveLength(2);

    const brought = await use("make-camp", game.gm, { targets: [pcs[0].ref, pcs[2].ref] });
    expect(Object.keys(brought.card.campers)).toEqual(["Ash", "Cy"]);
  });

  test("nobody is absent once the session is closed", async () => {
    const { game, pcs, use } = party({}, {});
    await startSession(game.gm, [pcs[1].uuid]);
    await enterInSession(game.gm, await endSession(game.gm), "", { type: "finish", finished: true });
    expect(Object.keys((await use("make-camp")).card.campers)).toEqual(["Ash", "Bo"]);
  });

  test("the watch warns those in the camp, and no others", async () => {
    const { game, pcs, use, doTask } = party({}, {}, {});
    const camp = await use("make-camp", game.gm, { targets: [pcs[0].ref, pcs[1].ref] });
    await doTask(await doTask(camp, "make-camp", [1, 1]), "take-watch", [6, 6]);
    expect(pcs.map(held)).toEqual([["Forewarned"], ["Forewarned"], []]);
  });
});
