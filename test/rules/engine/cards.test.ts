import { describe, expect, test } from "vitest";
import { ofType } from "../../../src/rules/content/items.ts";
import { applyCard, editCard, undo } from "../../../src/rules/engine/cards/edit.ts";
import { helpGiven } from "../../../src/rules/engine/cards/once.ts";
import { postCard, postRecord } from "../../../src/rules/engine/cards/post.ts";
import { give, resupply } from "../../../src/rules/engine/characters/gear.ts";
import { equip, unequip } from "../../../src/rules/engine/equip.ts";
import { answerQuery } from "../../../src/rules/engine/events/queries.ts";
import { askForRoll } from "../../../src/rules/engine/gm/request.ts";
import { enterInSession, startSession } from "../../../src/rules/engine/gm/session.ts";
import { listWaiting, setCleared } from "../../../src/rules/engine/waiting/list.ts";
import { acceptBlows } from "../../../src/rules/engine/harm/blows.ts";
import { dealHarm } from "../../../src/rules/engine/harm/harm.ts";
import { heal } from "../../../src/rules/engine/harm/heal.ts";
import { attempt } from "../../../src/rules/engine/rolls/attempt.ts";
import { rollOrHelp } from "../../../src/rules/engine/rolls/help.ts";
import { attemptTask, tasksOn, undoWithAnswers } from "../../../src/rules/engine/rolls/tasks.ts";
import { planExperience } from "../../../src/rules/ledger/change.ts";
import { phrase } from "../../../src/rules/sum.ts";
import { stableId } from "../../../src/util/slug.ts";
import { item } from "../support/content.ts";
import { read, TestGame } from "../support/game.ts";

function seat() {
  const game = new TestGame();
  const ash = game.pc("Ash", { highlighted: ["dex"], has: [item("club", { quantity: 3 })], sheet: { barter: 5 } });
  const bo = game.pc("Bo", { harm: 2, sheet: { barter: 1 } });
  return { game, ash, bo, ashs: game.playerOf(ash), bos: game.playerOf(bo) };
}

const rollAs = async (client, actor, move, decisions = {}) =>
  rollOrHelp(client, await attempt(client, actor.uuid, move), decisions);

const carried = (game, actor) => ofType(game.doc(actor).items, "weapon").map(({ quantity }) => quantity);

describe("several clients", () => {
  test("a player acts only for their own character, and harm to another waits for its owner", async () => {
    const { game, ash, bo, ashs, bos } = seat();
    await expect(rollAs(ashs, bo, "dex")).rejects.toThrow("notOwner");
    const harm = await game.posted(dealHarm(ashs, [bo.uuid], { amount: 1, source: ash.uuid, roll: false }));
    expect(bo.system.harm.value).toBe(2);
    expect(listWaiting(game.gm, game.library)).toMatchObject([{ id: harm.id, waits: [{ kind: "blow", who: bo.ref }] }]);

    await acceptBlows(bos, harm.id);
    expect([bo.system.harm.value, bo.system.hx.Ash.value]).toEqual([3, 1]);
    expect(listWaiting(game.gm, game.library)).toEqual([]);
  });

  test("an edit goes to the author, then to the GM, and is refused when neither is connected", async () => {
    const { game, ash, bo, ashs, bos } = seat();
    game.dice = () => [4, 5];
    const roll = await game.posted(rollAs(ashs, ash, "act-stealthily"));
    const help = await game.posted(rollAs(bos, bo, "help-or-interfere", { targets: [ash.ref], approach: "help" }));
    expect([read(roll).total, bos.hooked]).toEqual([10, [["help", bo.uuid, roll.id]]]);

    ashs.disconnect();
    await undo(bos, help.id);
    expect(read(roll).total).toBe(9);
    await expect(undo(bos, roll.id)).rejects.toThrow("notYours");

    game.gm.disconnect();
    await expect(editCard(bos, roll.id, { type: "undo" })).rejects.toThrow("nobodyToAsk");
  });

  test("a query from another client is checked against its shape", async () => {
    const { game, bos } = seat();
    await expect(answerQuery(game.gm, "editCard", { intent: { type: "burn" } }, bos.userId)).rejects.toThrow(
      "intent.type",
    );
    await expect(answerQuery(game.gm, "toString", {}, bos.userId)).rejects.toThrow("unknownRequest");
  });

  test("when the patient accepts healing, the healer's client marks the healer's Hx", async () => {
    const { game, ash, bo, ashs, bos } = seat();
    const card = await game.posted(heal(ashs, [bo.uuid], { amount: 1, source: ash.uuid }));
    expect([bo.system.harm.value, ash.system.hx]).toEqual([2, {}]);
    await game.posted(applyCard(bos, card.id));
    expect([bo.system.harm.value, ash.system.hx.Bo.value]).toEqual([1, 1]);
  });

  test("two tabs that post one once-only card make it once, each with its own queues", async () => {
    const { game, ash, ashs } = seat();
    const post = (client) =>
      postRecord(client, ash.ref, phrase("modifier"), [planExperience(ash.ref, "a", 1, "")], { id: "once" });
    expect(await Promise.all([post(ashs), post(ashs), post(game.join(ashs.userId))])).toEqual(["once", "once", "once"]);
    expect([game.cards.length, ash.system.xp.value]).toEqual([1, 1]);
  });

  test("a dismissed card leaves the GM's list until it is edited", async () => {
    const { game, ash } = seat();
    const roll = await game.roll(ash, "read-a-charged-situation", { total: 10 });
    await setCleared(game.gm, [roll.id], true);
    expect(listWaiting(game.gm, game.library)).toMatchObject([{ cleared: true }]);
    await game.pick(roll, "route");
    expect(listWaiting(game.gm, game.library)).toMatchObject([
      { cleared: false, waits: [{ kind: "answer", who: ash.ref }] },
    ]);
  });
});

describe("gear", () => {
  test("a gift is set aside until it is taken, and an undo returns it", async () => {
    const { game, ash, bo, ashs, bos } = seat();
    const before = game.snapshot();
    const gift = { items: [{ id: "club", quantity: 3 }], barter: 2 };
    const card = await game.posted(give(ashs, ash.uuid, bo.uuid, gift));
    expect([carried(game, ash), carried(game, bo), ash.system.barter, bo.system.barter]).toEqual([[], [], 3, 1]);
    await expect(give(ashs, ash.uuid, bo.uuid, gift)).rejects.toThrow("notCarried");

    await game.posted(applyCard(bos, card.id));
    expect([carried(game, ash), carried(game, bo), ash.system.barter, bo.system.barter]).toEqual([[], [3], 3, 3]);
    await game.undo(card);
    expect(game.snapshot()).toEqual(before);
  });

  test("resupply buys uses, and equipping adds to a pile or brings what a theme grants", async () => {
    const { game, ash, ashs } = seat();
    game.give(ash, item("herbalism-kit", { uses: { value: 1, max: 6 } }));
    const [kit] = ofType(game.doc(ash).items, "gear");
    await resupply(ashs, ash.uuid, kit);
    expect([game.find(kit.uuid).system.uses.value, ash.system.barter]).toEqual([1 + kit.resupply, 4]);

    const { added } = await equip(ashs, ash.uuid, [item("club"), item("thief")]);
    expect([carried(game, ash), added.map(({ slug }) => slug)]).toEqual([[4], ["thief", ...item("thief").granted]]);
    await unequip(ashs, ash.uuid, ofType(game.doc(ash).items, "theme")[0].id);
    expect(ash.items.map(({ id }) => id)).toEqual(["club", "herbalism-kit"]);
  });
});

describe("tasks", () => {
  const tasks = (game, { id }) => tasksOn(game.gm, game.gm.card(id), game.library);
  async function doTask(game, client, { id }, task) {
    const { attempted, decisions, origin } = await attemptTask(client, id, task.id);
    return game.posted(rollOrHelp(client, attempted, decisions, origin));
  }

  test("a request is answered once by each, again after an undo, and is undone with its answers", async () => {
    const { game, ash, bo, ashs } = seat();
    const request = await game.posted(askForRoll(game.gm, [ash.uuid, bo.uuid], "act-stealthily"));
    const [first, second] = tasks(game, request);
    await expect(attemptTask(ashs, request.id, second.id)).rejects.toThrow("notOwner");
    const answer = await doTask(game, ashs, request, first);
    expect([tasks(game, request)[0].answer.id, await attemptTask(ashs, request.id, first.id)]).toEqual([
      answer.id,
      undefined,
    ]);

    await undo(ashs, answer.id);
    await doTask(game, ashs, request, tasks(game, request)[0]);
    expect([tasks(game, request).map(({ done }) => done), ash.system.xp.value]).toEqual([[true, false], 1]);
    await undoWithAnswers(game.gm, request.id);
    expect([game.cards.every(({ card }) => card.undone), ash.system.xp.value]).toEqual([true, 0]);
  });

  test("a checklist counts a roll from the sheet, and keeps its answers when the chat is cleared", async () => {
    const { game, ash, bo, ashs, bos } = seat();
    for (const leader of [ash, bo]) {
      game.give(leader, "tithing");
      game.following(`${leader.name}s`, "cult", [], leader).owners = leader.owners;
    }
    const start = await game.posted(startSession(game.gm));
    await rollAs(ashs, ash, "tithing");
    const answer = await doTask(game, bos, start, tasks(game, start)[1]);
    expect(tasks(game, start).map(({ done }) => done)).toEqual([true, true]);

    await enterInSession(game.gm, start.id, "Bo", { type: "highlight", by: "gm", stat: "con" });
    for (const { id } of [answer, start]) await game.posted(game.gm.deleteCard(id));
    const again = await game.posted<"session">(startSession(game.gm));
    expect([again.id, again.card.seats.Bo.gm, tasks(game, again)[1].done]).toEqual([start.id, "con", true]);
  });

  test("a camp's night is a task, whose miss offers the watch", async () => {
    const { game, ash, ashs } = seat();
    game.house.expedition = true;
    const camp = await game.posted<"camp">(rollAs(ashs, ash, "make-camp"));
    expect(tasks(game, camp).map(({ move }) => move)).toEqual(["manage-provisions", "make-camp"]);
    const night = await doTask(game, ashs, camp, tasks(game, camp)[1]);
    const watch = await doTask(game, ashs, night, tasks(game, night)[0]);
    expect([night.card.type, watch.card.move.slug, watch.card.offeredBy]).toEqual(["move", "take-watch", night.id]);
  });

  test("answers and help are still found by the ids that the first release gave them", async () => {
    const { game, ash, bo } = seat();
    game.house.expedition = true;
    const request = await game.posted(askForRoll(game.gm, [ash.uuid], "dex"));
    const journey = await game.posted(rollAs(game.gm, ash, "undertake-a-perilous-journey"));
    const night = await game.roll(ash, "make-camp", { total: 2 });
    const ids = [
      stableId("task", request.id, ash.uuid, "0"),
      stableId("task", journey.id, "scout", "0"),
      stableId("offer", night.id, ash.uuid, "take-watch", "1"),
      stableId("meddle", night.id, bo.uuid, "0"),
    ];
    for (const id of ids) await postCard(game.gm, "move", {}, { id });
    const answers = [request, journey, night].map((card) => tasks(game, card)[0].answer.id);
    expect([...answers, helpGiven(game.gm, bo.uuid, night.id)]).toEqual(ids);
  });
});
