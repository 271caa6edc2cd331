import { describe, expect, test } from "vitest";
import { editCard, undo } from "../../../src/rules/engine/cards/edit.ts";
import { stepValue } from "../../../src/rules/engine/edit-actor.ts";
import { askForRoll } from "../../../src/rules/engine/gm/request.ts";
import { endSession, enterInSession, startSession } from "../../../src/rules/engine/gm/session.ts";
import { listWaiting } from "../../../src/rules/engine/waiting/list.ts";
import { rollOrHelp } from "../../../src/rules/engine/rolls/help.ts";
import { wake } from "../../../src/rules/engine/rolls/outings.ts";
import { attemptTask, tasksOn, undoWithAnswers } from "../../../src/rules/engine/rolls/tasks.ts";
import { STEPS_KEPT } from "../../../src/rules/ledger/history.ts";
import { ENTRIES_KEPT } from "../../../src/rules/ledger/log.ts";
import { race, rollAs, seat, standing } from "../ledger/seat.ts";

function table() {
  const seated = seat({ has: ["tithing", "scent-of-blood", "jack-of-all-trades"] });
  const { game, ash, bo, ashs } = seated;
  game.following("Cult", "cult", [], ash).owners = ash.owners;
  game.dice = () => [6, 6];
  const tasks = (id) => tasksOn(game.gm, game.gm.card(id), game.library);
  const open = (id, move = "tithing", by = ashs) => attemptTask(by, id, tasks(id).find((one) => one.move === move).id);
  const submit = ({ attempted, decisions, origin }, by = ashs) => rollOrHelp(by, attempted, decisions, origin);
  return {
    ...seated,
    tasks,
    open,
    submit,
    tithe: (by = ashs) => rollAs(by, ash, "tithing"),
    nameFromSheet: () => rollAs(game.gm, ash, "session-end", { targets: [bo.ref] }),
    nameOnCard: (id, other = "Bo") => game.posted(enterInSession(ashs, id, "Ash", { type: "name", other })),
    hx: () => bo.system.hx.Ash?.value ?? 0,
  };
}

describe("Session End", () => {
  test.each([
    ["before any checklist", []],
    ["during the session", [startSession]],
    ["while the last checklist is open", [startSession, endSession]],
    ["while a checklist that had no start is open", [endSession]],
  ])("used from the sheet %s is the checklist's answer, even once its card is deleted", async (_when, earlier) => {
    const { game, nameFromSheet, nameOnCard, hx } = table();
    for (const post of earlier) await post(game.gm);
    await game.gm.deleteCard(await nameFromSheet());
    const end = await endSession(game.gm);
    await expect(nameOnCard(end)).rejects.toThrow("namedAlready");
    await expect(nameFromSheet()).rejects.toThrow("madeThisSession");
    const [{ waits }] = listWaiting(game.gm, game.library);
    expect([hx(), waits]).toEqual([1, [{ kind: "answer", who: expect.objectContaining({ name: "Bo" }) }]]);
  });

  test("answered on the checklist, it waits until that answer is taken back", async () => {
    const { game, nameFromSheet, nameOnCard, hx } = table();
    const end = await endSession(game.gm);
    await nameOnCard(end);
    await expect(nameFromSheet()).rejects.toThrow("madeThisSession");
    await nameOnCard(end, "");
    await undo(game.gm, await nameFromSheet());
    await nameOnCard(end);
    expect(hx()).toBe(1);
  });

  race("answered in both places at once, it gives 1 Hx", async (seed) => {
    const { game, ash, bo, tab, hx } = table();
    const end = await endSession(game.gm);
    await game.atOnce(
      seed,
      () => rollAs(tab, ash, "session-end", { targets: [bo.ref] }),
      () => enterInSession(game.gm, end, "Ash", { type: "name", other: "Bo" }),
    );
    for (const message of game.cards) await game.apply(message);
    expect(hx()).toBe(1);
  });

  test("a closed session takes no answer from the sheet either, and the next one does", async () => {
    const { game, nameFromSheet, hx } = table();
    await enterInSession(game.gm, await endSession(game.gm), "", { type: "finish", finished: true });
    await expect(nameFromSheet()).rejects.toThrow("sessionClosed");
    await startSession(game.gm);
    await nameFromSheet();
    expect(hx()).toBe(1);
  });
});

describe("a move that opens a session", () => {
  test.each(["sheet", "checklist"])("made from the %s is made once, even if its card is deleted", async (from) => {
    const { game, tithe, open, submit, tasks } = table();
    const start = await startSession(game.gm);
    const left = await open(start);
    const roll = await (from === "sheet" ? tithe() : submit(left));
    await expect(tithe()).rejects.toThrow("madeThisSession");
    await game.posted(game.gm.deleteCard(roll));
    await expect(tithe()).rejects.toThrow("madeThisSession");
    await expect(submit(left)).rejects.toThrow("doneAlready");
    expect(tasks(start).flatMap(({ move, done }) => (done ? move : []))).toEqual(["tithing"]);
  });

  test("stays made when the chat is cleared, when the checklist is undone and posted anew, and at the end", async () => {
    const { game, tithe, open } = table();
    const first = await startSession(game.gm);
    await game.gm.deleteCard(await tithe());
    await undo(game.gm, first);
    const second = await startSession(game.gm);
    expect(await open(second)).toBeUndefined();
    await game.posted(game.gm.deleteCard(second));
    await expect(tithe()).rejects.toThrow("madeThisSession");
    await endSession(game.gm);
    await expect(tithe()).rejects.toThrow("madeThisSession");
    await startSession(game.gm);
    expect(await tithe()).toBeTypeOf("string");
  });

  test("stays made after the ledger has folded it away", async () => {
    const { game, ash, ashs, tithe } = table();
    await startSession(game.gm);
    await game.gm.deleteCard(await tithe());
    for (let i = 0; i < STEPS_KEPT + 4 * ENTRIES_KEPT; i++) await stepValue(ashs, ash.uuid, "barter", () => 1);
    await expect(tithe()).rejects.toThrow("madeThisSession");
  });

  race("made from the sheet and the checklist at once counts once", async (seed) => {
    const { game, tab, tithe, open, submit } = table();
    const left = await open(await startSession(game.gm));
    await game.atOnce(
      seed,
      () => tithe(tab),
      () => submit(left),
    );
    expect(standing(game).map(({ card }) => card.type)).toEqual(["session", "move"]);
  });

  test("is made once for each following, and again after an undo", async () => {
    const { game, ash, ashs, tithe } = table();
    const other = game.following("Sect", "cult", [], ash);
    await startSession(game.gm);
    await undo(ashs, await tithe());
    await tithe();
    await rollAs(ashs, ash, "tithing", { following: other.uuid });
    await expect(rollAs(ashs, ash, "tithing", { following: other.uuid })).rejects.toThrow("madeThisSession");
  });

  test("can be called for by the GM at any time, and then counts", async () => {
    const { game, ash, tithe, open, submit } = table();
    await startSession(game.gm);
    for (let i = 0; i < 2; i++)
      await game.gm.deleteCard(await submit(await open(await askForRoll(game.gm, [ash.uuid], "tithing"))));
    await expect(tithe()).rejects.toThrow("madeThisSession");
  });

  test("is not limited in a group that keeps no checklists, and neither is downtime", async () => {
    const { game, ash, ashs, tithe, tasks } = table();
    for (let i = 0; i < 2; i++) await tithe();
    await startSession(game.gm);
    await tithe();
    const end = await endSession(game.gm);
    game.give(ash, "deliveries");
    for (let i = 0; i < 2; i++) await game.gm.deleteCard(await rollAs(ashs, ash, "jack-of-all-trades"));
    expect(tasks(end)).toMatchObject([{ move: "jack-of-all-trades", done: true }]);
  });

  test("is not answered by spending its hold", async () => {
    const { game, ash, ashs, open } = table();
    const start = await startSession(game.gm);
    const roll = await rollAs(ashs, ash, "scent-of-blood");
    await game.spend(ash, "arrive");
    await undo(ashs, roll);
    expect(await open(start, "scent-of-blood")).toBeDefined();
  });

  test("made from the sheet is undone with the checklist", async () => {
    const { game, tithe } = table();
    const before = game.snapshot();
    const start = await startSession(game.gm);
    await tithe();
    await undoWithAnswers(game.gm, start);
    expect([game.snapshot(), standing(game)]).toEqual([before, []]);
  });
});

test("a checklist that another has replaced takes no roll, no entry and no undo", async () => {
  const { game, open, submit, ash, ashs } = table();
  const start = await startSession(game.gm);
  const left = await open(start);
  await rollAs(ashs, ash, "scent-of-blood");
  const end = await endSession(game.gm);
  const attempts = [
    () => open(start),
    () => submit(left),
    () => enterInSession(game.gm, start, "Ash", { type: "highlight", by: "gm", stat: "int" }),
    () => undo(game.gm, start),
    () => undoWithAnswers(game.gm, start),
  ];
  for (const refused of attempts) await expect(refused()).rejects.toThrow("sessionPast");
  expect(standing(game)).toHaveLength(3);
  await undo(game.gm, end);
  expect(await submit(left)).toBeTypeOf("string");
});

describe("a task", () => {
  test("is not reopened by deleting an undone answer, or the one that stands", async () => {
    const { game, ash, ashs, open, submit } = table();
    const request = await askForRoll(game.gm, [ash.uuid], "dex");
    const first = await submit(await open(request, "dex"));
    await undo(ashs, first);
    for (const id of [first, await submit(await open(request, "dex"))]) {
      await game.posted(ashs.deleteCard(id));
      expect(await open(request, "dex")).toBeUndefined();
    }
  });

  test("is refused if its card was undone while the prompt was open", async () => {
    const { game, ash, open, submit } = table();
    const request = await askForRoll(game.gm, [ash.uuid], "dex");
    const left = await open(request, "dex");
    await undo(game.gm, request);
    await expect(submit(left)).rejects.toThrow("undone");
  });

  async function outing(move: string) {
    const seated = table();
    const { game, ash, ashs, tasks } = seated;
    game.house.expedition = true;
    const id = await rollAs(ashs, ash, move);
    const enter = (key, value) => editCard(game.gm, id, { type: "enter", key, value });
    for (const { key } of tasks(id)) await enter(key[1], { uuid: ash.uuid });
    return { ...seated, id, enter, moves: tasks(id).map((task) => task.move) };
  }

  test("of a journey waits for the one before it, except for the GM, and stays with whoever has it now", async () => {
    const { game, bo, id, enter, moves, open, submit } = await outing("undertake-a-perilous-journey");
    await expect(open(id, moves[1])).rejects.toThrow("taskNotDue");
    await submit(await open(id, moves[1], game.gm), game.gm);
    const left = await open(id, moves[0]);
    await enter("scout", { uuid: bo.uuid });
    await expect(submit(left)).rejects.toThrow("taskGone");
  });

  test("of a camp ends with the morning, and safe lands have no roll for the night", async () => {
    const { game, id, enter, moves, open, submit } = await outing("make-camp");
    const left = await open(id, moves[0]);
    await enter("lands", { dangerous: false });
    await expect(open(id, moves[1])).rejects.toThrow("taskGone");
    await wake(game.gm, id);
    await expect(submit(left)).rejects.toThrow("campBroken");
  });
});
