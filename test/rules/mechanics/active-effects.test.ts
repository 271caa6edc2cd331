import { ActorDoc } from "../../../src/rules/engine/documents.ts";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type ActiveEffect, readChange } from "../../../src/rules/actors/active-effects.ts";
import { copyOf } from "../../../src/rules/content/copies.ts";
import { itemState, ofType } from "../../../src/rules/content/items.ts";
import { woundsOfActor } from "../../../src/rules/engine/actors.ts";
import { enterWounds } from "../../../src/rules/engine/harm/enter.ts";
import { heal } from "../../../src/rules/engine/harm/heal.ts";
import { attackWith } from "../../../src/rules/engine/harm/harm.ts";
import { ownedCopies, stacks } from "../../../src/rules/gear/owned.ts";
import { openDebilities } from "../../../src/rules/harm/victim.ts";
import { planRest } from "../../../src/rules/wounds/healing.ts";
import { maxHitPoints } from "../../../src/rules/wounds/hit-points.ts";
import { seat } from "../ledger/seat.ts";

const effect = (name: string, key: string, value: unknown, mode = "add") => ({
  name,
  changes: [{ key: `system.${key}`, mode, value }],
});

/** By the actor's UUID. The world in memory has no Active Effects of its own. */
const applied = new Map<string, ActiveEffect[]>();

beforeEach(() => {
  applied.clear();
  vi.spyOn(ActorDoc.prototype, "activeEffects").mockImplementation(function (this: ActorDoc) {
    return applied.get(this.uuid) ?? [];
  });
});
afterEach(() => vi.restoreAllMocks());

const lines = (parts) => parts.map(({ label, term, amount }) => `${label || term} ${amount}`);

test.each([
  ["stats.str.value", "add", "+2", "character", { target: "str", amount: 2 }],
  ["armor.value", "add", "−1", "npc", { target: "armor", amount: -1 }],
  ["hp.max", "subtract", 3, "npc", { target: "hp", amount: -3 }],
  ["stats.str.value", "add", 1, "npc", { fault: "key" }],
  ["stats.str.base", "add", 1, "character", { fault: "key" }],
  ["armor.value", "override", 1, "character", { fault: "mode" }],
  ...["", "1.5", "@dex", "1d6", 1000, null, true].map((value) => ["hp.max", "add", value, "npc", { fault: "value" }]),
] as [string, string, unknown, string, object][])("%s, %s %j, on a %s is %j", (key, mode, value, type, read) => {
  expect(readChange({ key: `system.${key}`, mode, value }, type)).toEqual(read);
});

test("each has a line in a roll's sum, and a stat keeps its limit", async () => {
  const { game, ash } = seat({ dex: 2 });
  applied.set(ash.uuid, [effect("Quick", "stats.dex.value", 2), effect("Hexed", "bonuses.roll", -1)]);
  const { card } = await game.roll(ash, "act-stealthily");
  expect(lines(card.modifiers)).toEqual(["dex 2", "Quick 2", "limit -1", "Hexed -1"]);
});

test("they add to harm and to armor, of characters, NPCs and followings", async () => {
  const { game, ash } = seat({ has: ["club"] });
  const [kor, lem, mab] = [game.npc("Kor", ["club"]), game.npc("Lem"), game.npc("Mab")];
  const gang = game.following("Knives", "gang", [], ash);
  for (const actor of [ash, kor, gang]) applied.set(actor.uuid, [effect("Rage", "bonuses.harm", 1)]);
  for (const actor of [lem, mab]) applied.set(actor.uuid, [effect("Hide", "armor.value", 2)]);
  const [blow] = await game.land(await game.roll(ash, "go-into-combat", { targets: [lem] }));
  expect([lines(blow.harm), lines(blow.armor)]).toEqual([["Club 2", "Rage 1"], ["Hide 2"]]);
  await game.land(await game.posted(attackWith(game.gm, kor.uuid, undefined, [mab.uuid])));
  expect([lem, mab].map(({ system }) => system.harm.value)).toEqual([1, 1]);
  expect(lines(game.actorState(gang).attacks[0].harm)).toEqual(["Knives 2", "Rage 1"]);
  expect(game.doc(gang).following.adjustments).toEqual({});
});

test("hit points follow them, and never fall below one", () => {
  const { game } = seat({});
  const kor = game.npc("Kor");
  const most = (amount: number) => {
    applied.set(kor.uuid, [effect("Rite", "hp.max", amount)]);
    return maxHitPoints(game.actorState(kor));
  };
  expect([most(4), most(-20)]).toEqual([10, 1]);
});

test("healing starts from 0 after lost hit points have left more damage than the maximum", async () => {
  const { game } = seat({});
  game.house = { ...game.house, wounds: "hp" };
  const kor = game.npc("Kor", [], { hp: { max: 6, damage: 11 } });
  const wounds = () => woundsOfActor(game.gm, game.doc(kor));
  expect(lines(planRest(game.doc(kor).ref, wounds()).map(({ say }) => say))).toEqual(["fromZero 6", "hpHealed -3"]);

  const card = await game.posted(heal(game.gm, [kor.uuid], { amount: 2, points: true }));
  expect(kor.system.hp.damage).toBe(4);
  await game.undo(card);
  expect(kor.system.hp.damage).toBe(11);

  await enterWounds(game.gm, kor.uuid, wounds().track, { amount: -1, relative: true });
  expect(kor.system.hp.damage).toBe(11);
  await enterWounds(game.gm, kor.uuid, wounds().track, { amount: 2, relative: true });
  expect(kor.system.hp.damage).toBe(4);
});

test("a stat that one has lowered can still take a debility", () => {
  const { game, ash } = seat({ str: 1 });
  applied.set(ash.uuid, [effect("Curse", "stats.str.value", -2)]);
  expect(openDebilities(game.actorState(ash), game.house)).toContain("str");
});

test("an item's go with its copies, which do not join a plain pile", () => {
  const { game } = seat({});
  const plain = game.library.find("gear", "club");
  const [charmed] = ofType([itemState({ ...copyOf(plain), effects: [{ name: "Keen" }] })], "weapon");
  expect(ownedCopies([charmed], [])[0].effects).toEqual([{ name: "Keen" }]);
  expect([stacks(charmed, charmed), stacks(ofType([plain], "weapon")[0], charmed)]).toEqual([true, false]);
});
