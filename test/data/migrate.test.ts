import { describe, expect, test } from "vitest";
import { FORMAT } from "../../src/data/migrations/format.ts";
import { MIGRATIONS } from "../../src/data/migrations/list.ts";
import { checkOrder, formatAfter, migrate, migrated } from "../../src/data/migrations/migrate.ts";

/** Neither is safe to repeat, and their order matters. */
const STEPS = [
  { to: 2, Actor: ({ system }) => void (system.barter *= 10), Item: ({ system }) => void (system.barter *= 10) },
  { to: 3, Actor: ({ system }) => void (system.barter += 1) },
];

function target(name, { at = 1, kind = "Actor", owner, refuses = () => false } = {}) {
  const state = { at, saved: { type: "npc", system: { barter: 2 }, flags: {} }, writes: 0 };
  return {
    state,
    kind,
    name,
    owner,
    uuid: name,
    format: () => state.at,
    read: () => state.saved,
    write: async (saved, format) => {
      if (refuses()) throw new Error("refused");
      Object.assign(state, { saved, at: format, writes: state.writes + 1 });
    },
  };
}

const barters = (targets) => targets.map(({ state }) => state.saved.system.barter);
const run = (targets, steps = STEPS) => migrate(targets, steps, () => {});

test("the released migrations lead to the released format", () => {
  checkOrder(MIGRATIONS);
  expect(formatAfter(MIGRATIONS)).toBe(FORMAT);
});

test.each([
  ["character", { enabled: false, range: 0 }, true],
  ["character", { enabled: false, range: 30 }, false],
  ["npc", { enabled: false, range: 0 }, false],
  ["npc", { enabled: true, range: 0 }, true],
])("format 2 locks the token of a %s with the sight %j, and it sees: %s", (type, sight, enabled) => {
  const saved = { type, system: {}, flags: {}, token: { name: "Stranger", lockRotation: false, sight } };
  expect(migrated("Actor", saved, 1, MIGRATIONS).token).toEqual({
    name: "Stranger",
    lockRotation: true,
    sight: { ...sight, enabled },
  });
});

describe("a run", () => {
  test("gives each document the migrations that it lacks, in order, in one write", async () => {
    const targets = [1, 2, 3, 4].map((at) => target(`at ${at}`, { at }));
    targets.push(target("item", { kind: "Item" }), target("card", { kind: "ChatMessage" }));
    const progress = [];
    expect(await migrate(targets, STEPS, (done, total) => progress.push(`${done}/${total}`))).toEqual([]);
    expect(barters(targets)).toEqual([21, 3, 2, 2, 20, 2]);
    expect(targets.map(({ state }) => [state.at, state.writes].join())).toEqual([
      "3,1",
      "3,1",
      "3,0",
      "4,0",
      "3,1",
      "3,1",
    ]);
    expect(progress).toEqual(["0/4", "1/4", "2/4", "3/4", "4/4"]);
  });

  test.each([0, 1, 2])("resumes after losing its connection at write %i", async (writes) => {
    let left = writes;
    const targets = ["a", "b", "c"].map((name) => target(name, { refuses: () => left-- <= 0 }));
    expect(await run(targets)).toHaveLength(3 - writes);
    left = Infinity;
    expect(await run(targets)).toEqual([]);
    expect(barters(targets)).toEqual([21, 21, 21]);
  });

  test("applies nothing twice beside another run", async () => {
    const targets = ["a", "b", "c"].map((name) => target(name));
    await Promise.all([run(targets), run(targets)]);
    expect(barters(targets)).toEqual([21, 21, 21]);
  });

  test("names a document whose migration throws, and saves nothing of it", async () => {
    const targets = [target("Yana"), target("Club", { kind: "Item" })];
    const failures = await run(targets, [STEPS[0], { to: 3, Actor: ({ system }) => system.gone.value }]);
    expect(failures).toEqual([{ name: "Yana", uuid: "Yana", error: expect.any(TypeError) }]);
    expect(barters(targets)).toEqual([2, 20]);
  });

  test("holds back the owner of an item that fails", async () => {
    const targets = [
      target("Club", { kind: "Item", owner: "Yana", refuses: () => true }),
      target("Yana"),
      target("Doruk"),
    ];
    expect(await run(targets)).toMatchObject([{ name: "Club" }]);
    expect(barters(targets)).toEqual([2, 2, 21]);
  });

  test("refuses a list with a gap", async () => {
    await expect(run([target("Yana")], [STEPS[1]])).rejects.toThrow("format 3 stands where format 2 belongs");
  });
});

test("the first release's waterskin gains the tag that a camp looks for, once", async () => {
  const [skin, rope] = ["waterskin", "rope"].map((slug) => {
    const item = target(slug, { kind: "Item" });
    item.state.saved = { type: "gear", system: { slug, tags: ["worn"] }, flags: {} };
    return item;
  });
  await run([skin, rope], MIGRATIONS);
  skin.state.at = 1;
  await run([skin], MIGRATIONS);
  expect([skin, rope].map(({ state }) => state.saved.system.tags)).toEqual([["worn", "water"], ["worn"]]);
});
