import { describe, expect, test } from "vitest";
import { editCard } from "../../../src/rules/engine/cards/edit.ts";
import { postRecord } from "../../../src/rules/engine/cards/post.ts";
import { give } from "../../../src/rules/engine/characters/gear.ts";
import { askForRoll } from "../../../src/rules/engine/gm/request.ts";
import { startSession } from "../../../src/rules/engine/gm/session.ts";
import { attackWith, dealHarm } from "../../../src/rules/engine/harm/harm.ts";
import { heal } from "../../../src/rules/engine/harm/heal.ts";
import { rollOrHelp } from "../../../src/rules/engine/rolls/help.ts";
import { wake } from "../../../src/rules/engine/rolls/outings.ts";
import { attemptTask } from "../../../src/rules/engine/rolls/tasks.ts";
import { listWaiting, setCleared } from "../../../src/rules/engine/waiting/list.ts";
import { phrase } from "../../../src/rules/sum.ts";
import { rollAs, seat } from "../ledger/seat.ts";

function table() {
  const t = seat({ highlighted: ["dex"], sheet: { barter: 2 } }, { harm: 2 });
  t.game.house.expedition = true;
  t.game.dice = () => [4, 4];
  const list = (client = t.game.gm, owner = "") =>
    listWaiting(client, t.game.library, owner).flatMap(({ waits, cleared }) =>
      cleared ? [] : waits.map(({ kind, who }) => `${kind} ${who.name}`),
    );
  return { ...t, list, foe: t.game.npc("Foe", ["club"]) };
}

test("each player's list has only what is theirs, and the GM's has it all", async () => {
  const { game, ash, bo, ashs, bos, foe, list } = table();
  game.house.offerMarks = true;
  const gang = game.following("Dogs", "gang", [], bo);
  await rollAs(ashs, ash, "dex");
  await rollAs(ashs, ash, "read-a-charged-situation");
  await heal(ashs, [bo.uuid], { amount: 1 });
  await give(ashs, ash.uuid, bo.uuid, { items: [], barter: 1 });
  await attackWith(game.gm, foe.uuid, undefined, [gang.uuid]);
  await game.posted(askForRoll(game.gm, [bo.uuid], "str"));
  const [hers, his] = [list(ashs, ash.uuid), list(bos, bo.uuid)];
  expect(hers).toEqual(["answer Ash", "mark Ash"]);
  expect(his).toEqual(["roll Bo", "blow Dogs", "apply Bo", "apply Bo"]);
  expect(list()).toEqual([...his, ...hers]);
});

test("a blind roll is on no player's list", async () => {
  const { game, ash, ashs, list } = table();
  ashs.blind = true;
  await game.posted(rollAs(ashs, ash, "read-a-charged-situation"));
  expect([list(ashs, ash.uuid), list()]).toEqual([[], ["answer Ash", "apply Ash"]]);
});

test.each(["str", null])("a debility on offer waits until it is answered with %s", async (debility) => {
  const { game, bo, bos, list } = table();
  game.dice = () => [1, 1];
  const { id } = await game.posted(dealHarm(game.gm, [bo.uuid], { amount: 2 }));
  expect(list(bos, bo.uuid)).toEqual(["debility Bo"]);
  const [blow] = Object.keys(game.gm.card(id).card.blows);
  await editCard(bos, id, { type: "debility", blow, debility, blame: "" });
  expect([list(bos, bo.uuid), bo.system.harm.value]).toEqual([[], debility ? 3 : 4]);
});

describe("what is stale", () => {
  test("picks go when their roller rolls again", async () => {
    const { ash, bo, ashs, bos, list } = table();
    await rollAs(ashs, ash, "read-a-charged-situation");
    await rollAs(bos, bo, "str");
    expect(list()).toEqual(["answer Ash"]);
    await rollAs(ashs, ash, "str");
    expect(list()).toEqual([]);
  });

  test("picks, blows and rolls go with the scene, and changes that are owed stay", async () => {
    const { game, ash, bo, ashs, foe, list } = table();
    await heal(ashs, [bo.uuid], { amount: 1 });
    await rollAs(ashs, ash, "read-a-charged-situation");
    await attackWith(game.gm, foe.uuid, undefined, [bo.uuid]);
    await askForRoll(game.gm, [bo.uuid], "str");
    expect(list()).toHaveLength(4);
    await postRecord(game.gm, null, phrase("scene"), []);
    expect(list()).toEqual(["apply Bo"]);
  });

  test("nothing is asked of the dead", async () => {
    const { game, bo, list } = table();
    await askForRoll(game.gm, [bo.uuid], "str");
    bo.system.status = "dead";
    expect(list()).toEqual([]);
  });
});

describe("a camp", () => {
  test("lists its rolls, then the morning, then nothing", async () => {
    const { game, ash, ashs, list } = table();
    const id = await rollAs(ashs, ash, "make-camp");
    expect([list(), list(ashs, ash.uuid)]).toEqual(Array(2).fill(["roll Ash", "roll Ash"]));
    await editCard(game.gm, id, { type: "enter", key: "lands", value: { dangerous: false } });
    const [{ waits }] = listWaiting(ashs, game.library, ash.uuid);
    expect(waits).toHaveLength(1);
    const { attempted, decisions, origin } = await attemptTask(ashs, id, waits[0].task.id);
    await game.posted(rollOrHelp(ashs, attempted, decisions, origin));
    expect(list()).toContain("morning Ash");
    await wake(game.gm, id);
    expect(listWaiting(game.gm, game.library).map((doc) => doc.id)).not.toContain(id);
  });

  test("outlasts the scene, but not the next camp or the session", async () => {
    const { game, ash, ashs, list } = table();
    for (let n = 0; n < 2; n++) await rollAs(ashs, ash, "make-camp");
    await postRecord(game.gm, null, phrase("scene"), []);
    expect(list()).toHaveLength(2);
    await startSession(game.gm);
    expect(list()).toEqual([]);
  });
});

test("clearing one list leaves the others, and can be taken back", async () => {
  const { game, ash, bo, ashs, bos, list } = table();
  const ids = [await askForRoll(game.gm, [ash.uuid, bo.uuid], "str"), await askForRoll(game.gm, [ash.uuid], "con")];
  const counts = () => [list(), list(ashs, ash.uuid), list(bos, bo.uuid)].map(({ length }) => length);
  await setCleared(ashs, ids, true, ash.uuid);
  expect(counts()).toEqual([3, 0, 1]);
  await setCleared(game.gm, ids, true);
  await setCleared(ashs, ids, false, ash.uuid);
  expect(counts()).toEqual([0, 2, 1]);
  await setCleared(game.gm, ids, false);
  expect(counts()).toEqual([3, 2, 1]);
  await expect(setCleared(bos, ids, true)).rejects.toThrow("gmOnly");
  await expect(setCleared(bos, ids, true, ash.uuid)).rejects.toThrow("notOwner");
});
