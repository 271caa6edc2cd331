import { expect, test } from "vitest";
import { incomingHarmOfCard } from "../../../src/rules/cards/changes.ts";
import { stepValue } from "../../../src/rules/engine/edit-actor.ts";
import { attempt } from "../../../src/rules/engine/rolls/attempt.ts";
import { spendHold } from "../../../src/rules/engine/rolls/hold.ts";
import { rollMove } from "../../../src/rules/engine/rolls/roll.ts";
import { modifierShape } from "../../../src/rules/held.ts";
import { total } from "../../../src/rules/sum.ts";
import { parse } from "../../../src/util/shape.ts";
import { homebrew, race, rollAs, seat, standing } from "./seat.ts";

const forward = (terms = {}) => ({ sheet: { modifiers: { a: parse(modifierShape, { label: "Luck", ...terms }) } } });
const lucky = (cards) => cards.filter(({ card }) => card.modifiers.some(({ label }) => label === "Luck"));

test("undoing a spend gives back no hold that its roll no longer gives", async () => {
  const { game, ash, bo } = seat();
  const roll = await game.roll(ash, "read-a-person", { total: 10, targets: [bo] });
  const spends = [await game.spend(ash, "truth"), await game.spend(ash, "truth"), await game.spend(ash, "wish")];
  await game.undo(roll);
  await game.undo(spends[1]);
  expect(ash.system.hold).toEqual({});
});

test("undoing a roll gives back no forward that has itself been undone", async () => {
  const { game, ash } = seat();
  const granted = await game.roll(ash, homebrew({ outcomes: [{ consequences: [{ type: "modifier" }] }] }));
  const used = await game.roll(ash, "act-stealthily");
  for (const card of [granted, used]) await game.undo(card);
  expect(ash.system.modifiers).toEqual({});
});

race("two buttons cannot both use one hold", async (seed) => {
  const { game, ash, bo, ashs, tab } = seat();
  await game.roll(ash, "read-a-person", { total: 8, targets: [bo] });
  const [pool] = Object.keys(ash.system.hold);
  const spend = (client, option) => () => spendHold(client, ash.uuid, pool, option);
  await game.atOnce(seed, spend(ashs, "truth"), spend(ashs, "wish"), spend(tab, "wish"));
  expect(standing(game)).toHaveLength(2);
});

race("of two rolls in one tab, the first has the forward, and both count", async (seed) => {
  const { game, ash, ashs } = seat(forward());
  await game.atOnce(seed, ...["str", "dex"].map((stat) => () => rollAs(ashs, ash, stat)));
  expect([standing(game).length, lucky(game.cards).length]).toEqual([2, 1]);
});

race("of two tabs that roll with one forward, only one roll counts", async (seed) => {
  const { game, ash, ashs, tab } = seat(forward());
  await game.atOnce(seed, ...[ashs, tab].map((client) => () => rollAs(client, ash, "str")));
  expect(lucky(standing(game))).toHaveLength(1);
});

test("a forward on Suffer Harm is used up, and comes back with the blow", async () => {
  const { game, ash } = seat(forward({ moves: ["suffer-harm"], amount: -1 }));
  const { message, blow } = await game.harm(ash, 2);
  expect([total(blow.suffer.modifiers), ash.system.modifiers]).toEqual([1, {}]);
  await game.edit(message, { type: "retract", blow: blow.key });
  expect(Object.keys(ash.system.modifiers)).toEqual(["a"]);
});

test.each(["forward", "ongoing"])("two unlabelled %s modifiers from one move both stand", async (kind) => {
  const { game, ash } = seat();
  const consequences = [
    { type: "modifier", kind, amount: 1, moves: ["act-stealthily"] },
    { type: "modifier", kind, amount: -2, moves: ["read-a-person"] },
  ];
  await game.roll(ash, homebrew({ outcomes: [{ consequences }] }));
  expect(Object.values(ash.system.modifiers).map(({ amount }) => amount)).toEqual([1, -2]);
});

test("an option that is picked twice counts twice", async () => {
  const { game, ash, bo } = seat();
  const options = [{ id: "hurt", text: "Hurt", consequences: [{ type: "harm", amount: 1 }, { type: "modifier" }] }];
  const picks = [{ lists: ["ways"], count: 2, repeat: true }];
  const roll = await game.roll(ash, homebrew({ outcomes: [{ picks }], lists: [{ id: "ways", options }] }), {
    targets: [bo],
  });
  await game.pick(roll, "hurt", "hurt");
  expect(total(incomingHarmOfCard(roll.card).flatMap(({ harm }) => harm))).toBe(2);
  expect(total(Object.values(ash.system.modifiers))).toBe(2);
});

test("hold that is spent at once does not revise the roll that earned it", async () => {
  const { game, ash, bo } = seat({ has: ["hypnotic"] });
  const roll = await game.roll(ash, "hypnotic", { total: 6, targets: [bo] });
  await game.spend(bo, "inspire");
  expect(roll.card.revisions).toEqual({});
});

test("a pick that costs barter is refused once the barter has been spent", async () => {
  const { game, ash, ashs } = seat({ sheet: { barter: 1 } });
  const options = [
    { id: "pay", text: "Pay", consequences: [{ type: "resource", amount: -1 }] },
    { id: "run", text: "Run" },
  ];
  const roll = await game.roll(
    ash,
    homebrew({ outcomes: [{ picks: [{ lists: ["ways"] }] }], lists: [{ id: "ways", options }] }),
  );
  await stepValue(ashs, ash.uuid, "barter", () => -1);
  await expect(game.pick(roll, "pay")).rejects.toThrow("needsUnmet");
});

test("a roll whose prompt was open does not count a forward that was used meanwhile", async () => {
  const { game, ash, ashs } = seat(forward());
  const open = await attempt(ashs, ash.uuid, "str");
  await rollAs(ashs, ash, "dex");
  await rollMove(ashs, open, {});
  expect([standing(game).length, lucky(game.cards).length]).toEqual([2, 1]);
});
