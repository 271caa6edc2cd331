import { expect, test } from "vitest";
import { mistakesIn } from "../../../src/authoring/check/mistakes.ts";
import { revisionBy } from "../../../src/rules/cards/kinds/move.ts";
import { sessionHxIn } from "../../../src/rules/cards/kinds/session.ts";
import { copyOf } from "../../../src/rules/content/copies.ts";
import { itemState } from "../../../src/rules/content/items.ts";
import { attempt, beginsRitual } from "../../../src/rules/engine/rolls/attempt.ts";
import { compose } from "../../../src/rules/rolls/compose.ts";
import { EXPEDITION, item, library, MOVES, PACKS } from "../support/content.ts";
import { read, TestGame } from "../support/game.ts";

const SHIPPED = [...MOVES, ...EXPEDITION];

/** The move as the first release stored it. */
function withoutRoles(move, changes = {}) {
  const approaches = move.approaches.map(({ id, label }) => ({ id, label }));
  return itemState(copyOf({ ...move, role: undefined, approaches, ...changes }));
}

const rolesOf = (moves) =>
  moves.map((move) => {
    const { slug, role, approaches } = compose(move, (other) => moves.find((one) => one.slug === other));
    return { slug, role, approaches };
  });

test("the packs state every special role, and the first release's moves get the same ones", () => {
  const stated = ["moves", "expedition"]
    .flatMap((pack) => PACKS[pack])
    .flatMap(({ slug, system }) =>
      [system, ...system.approaches].flatMap(({ role }) => (role ? `${slug}: ${role}` : [])),
    );
  expect(stated.toSorted()).toEqual([
    "help-or-interfere: help",
    "help-or-interfere: interfere",
    "sanctuary-ritual: ritual",
    "session-end: session-hx",
    "wind-spirit: lent-weapon",
  ]);
  expect(rolesOf(SHIPPED.map((move) => withoutRoles(move)))).toEqual(rolesOf(SHIPPED));
});

test("a stated role wins over the move's shape", async () => {
  const game = new TestGame();
  const plain = (slug) => item(slug, { role: "ordinary" });
  const ash = game.pc("Ash", { has: [plain("sanctuary-ritual"), "tree-of-life", plain("wind-spirit")] });
  game.following("Grove", "sanctuary", [], ash);
  for (const slug of ["sanctuary-ritual", "tree-of-life"])
    expect(beginsRitual(await attempt(game.gm, ash.uuid, slug))).toBe(false);
  expect((await attempt(game.gm, ash.uuid, "threaten-violence")).attacks.map(({ id }) => id)).toEqual(["unarmed"]);
  expect(sessionHxIn([plain("session-end")])).toBeNull();

  game.give(ash, item("wind-spirit", { effects: [] }));
  expect((await attempt(game.gm, ash.uuid, "threaten-violence")).attacks.map(({ id }) => id)).toContain("wind-spirit");
});

test.each([
  ["sanctuary-ritual", { following: null }, ["role.ritual"]],
  ["session-end", { target: "none" }, ["role.session-hx", "noTarget"]],
  ["wind-spirit", { weapon: null }, ["role.lent-weapon"]],
])("the editor flags %s when, with %j, it cannot play its role", (slug, changes, expected) => {
  const reasons = (move) => mistakesIn(move, library).map((mistake) => mistake.reason);
  expect([reasons(item(slug)), reasons(item(slug, changes))]).toEqual([[], expected]);
});

test("an old move that is a ritual only with what it inherits is still one", () => {
  const base = withoutRoles(item("sanctuary-ritual"), { following: null });
  const heir = withoutRoles(item("tree-of-life"), { following: "holding" });
  expect(rolesOf([base, heir]).map(({ role }) => role)).toEqual([null, "ritual"]);
});

test("Help's approaches go by their roles, whatever their ids, and an old card by its id", async () => {
  const game = new TestGame();
  const renamed = JSON.parse(
    JSON.stringify(item("help-or-interfere")).replaceAll(/("id":|"is":\[)"interfere"/g, '$1"hinder"'),
  );
  const [ash, bo] = [game.pc("Ash"), game.pc("Bo", { has: [renamed] })];
  const [hit, missed] = [await game.roll(ash, "act-stealthily"), await game.roll(ash, "act-stealthily")];
  await game.helpOrInterfere(bo, hit, "interfere");
  const { card } = await game.helpOrInterfere(bo, missed, "interfere", { total: 4 });
  expect([read(hit).total, card.situation.approach, revisionBy(card)?.kind]).toEqual([6, ["hinder"], "interfere"]);

  const old = (approach) => revisionBy({ ...card, approachRole: null, situation: { approach: [approach] } })?.kind;
  expect([old("interfere"), old("help")]).toEqual(["interfere", undefined]);
});
