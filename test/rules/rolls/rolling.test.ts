import { describe, expect, test } from "vitest";
import { statSum } from "../../../src/rules/actors/state.ts";
import { incomingHarmOfCard } from "../../../src/rules/cards/changes.ts";
import { moveFields } from "../../../src/rules/content/move.ts";
import { odds, tierOf } from "../../../src/rules/dice.ts";
import { modifierShape } from "../../../src/rules/held.ts";
import { planHx } from "../../../src/rules/ledger/change.ts";
import { total } from "../../../src/rules/sum.ts";
import { parse, record } from "../../../src/util/shape.ts";
import { item } from "../support/content.ts";
import { type PcSetup, read, TestGame } from "../support/game.ts";
import { changesSince, picksOn, whatHappened } from "../support/observe.ts";

function seat(setup?: PcSetup) {
  const game = new TestGame();
  return { game, ash: game.pc("Ash", setup), bo: game.pc("Bo"), foe: game.npc("Foe") };
}
const modifier = (kind: string, amount: number, label = kind) => parse(modifierShape, { kind, amount, label });
const homebrew = (fields: object) => ({ ...parse(record(moveFields), fields), name: "Homebrew" });

describe("the total", () => {
  test("6 misses, 7 to 9 is partial and 10 is full", () => {
    expect([6, 7, 9, 10].map(tierOf)).toEqual(["miss", "partial", "partial", "full"]);
  });

  test("the odds at +1", () => expect(odds(1)).toEqual({ miss: 10, partial: 16, full: 10, throws: 36 }));

  test.each([
    ["a move", "act-stealthily"],
    ["a bare stat", homebrew({ rolls: [{ stat: "dex" }] })],
  ])("rolling %s uses up forward and keeps ongoing", async (_how, move) => {
    const { game, ash } = seat({
      dex: 1,
      sheet: { modifiers: { a: modifier("forward", 1), b: modifier("ongoing", -1) } },
    });
    expect(read(await game.roll(ash, move, { dice: [3, 4] })).total).toBe(8);
    expect(Object.keys(ash.system.modifiers)).toEqual(["b"]);
  });

  test.each([
    ["str", 1],
    ["con", 0],
  ] as const)("Hardened with %s highlighted marks %i experience", async (stat, xp) => {
    const { game, ash } = seat({ str: 2, has: ["hardened"], highlighted: [stat] });
    const { total: sum, lines } = read(await game.roll(ash, "test-your-courage", { dice: [4, 4] }));
    expect([sum, lines[0]?.label, ash.system.xp.value]).toEqual([10, "Hardened", xp]);
  });

  test.each([2, 3])("Muscle-bound on Str +%i gives +3 until it is removed", (str) => {
    const { game, ash } = seat({ str, has: ["muscle-bound"] });
    expect(statSum(game.actorState(ash), "str").value).toBe(3);
    ash.items = [];
    expect(statSum(game.actorState(ash), "str").value).toBe(str);
  });

  test.each([
    [[], 1],
    [["arena-instincts"], 2],
  ])("acting on an answer with %j is +%i", async (has, bonus) => {
    const { game, ash } = seat({ has });
    await game.roll(ash, "read-a-charged-situation");
    const added = (facts: string[]) => total(game.plan(ash, "act-stealthily", { facts }).roll.modifiers);
    expect([added(["acting on an answer"]), added([])]).toEqual([bonus, 0]);
  });

  test("Money Talks with 3 barter and Silvered Tongue is +4, and is paid for", async () => {
    const { game, ash } = seat({ has: ["money-talks", "silvered-tongue"], sheet: { barter: 4 } });
    expect(total((await game.roll(ash, "money-talks", { spend: 3 })).card.modifiers)).toBe(4);
    expect(ash.system.barter).toBe(1);
    expect(game.plan(ash, "money-talks", { spend: 2 }).lacks).toEqual({ resource: "barter", needed: 2, held: 1 });
  });

  test("no number is read out of a label", async () => {
    const { game, ash } = seat({ sheet: { modifiers: { a: modifier("ongoing", -1, "Sun-struck — 2 days") } } });
    expect(read(await game.roll(ash, "act-stealthily", { dice: [4, 4] })).total).toBe(7);
  });

  test("metal armor weighs on Str and Dex alone", () => {
    const { game, ash } = seat({ has: ["tomb-plate"] });
    const moves = ["threaten-violence", "act-stealthily", "test-your-courage"];
    expect(moves.map((move) => total(game.plan(ash, move).roll.modifiers))).toEqual([-1, -1, 0]);
  });

  test.each([
    [1, 11],
    [-1, 7],
  ])("advantage %i on 2, 5 and 6 gives %i", async (advantage, sum) => {
    const { game, ash } = seat();
    expect(read(await game.roll(ash, "act-stealthily", { advantage, dice: [2, 5, 6] })).total).toBe(sum);
  });

  test("a 12 is only a full hit until the move is advanced", async () => {
    const { game, ash } = seat();
    expect(read(await game.roll(ash, "act-stealthily", { total: 12 })).results).toEqual(["full"]);
  });
});

describe("revision", () => {
  test("help lifts a 9 to the options of a 10, and a second helper adds nothing", async () => {
    const { game, ash, bo } = seat();
    const roll = await game.roll(ash, "read-a-charged-situation", { total: 9 });
    await game.helpOrInterfere(bo, roll, "help");
    await game.helpOrInterfere(game.pc("Cy"), roll, "help");
    expect(read(roll).total).toBe(10);
    expect(read(roll).lines.filter(({ term, counts }) => term === "help" && counts)).toMatchObject([{ label: "Bo" }]);
    expect(picksOn(roll)).toEqual(["roller picks 3 of 6"]);
  });

  test.each([
    ["help", 10],
    ["interfere", 6],
  ])("with Selfless Vindication, %s turns an 8 into %i", async (how, sum) => {
    const { game, ash, bo } = seat({ has: ["selfless-vindication"] });
    const roll = await game.roll(bo, "act-stealthily", { total: 8 });
    const helping = await game.helpOrInterfere(ash, roll, how);
    expect(read(roll).total).toBe(sum);
    await game.undo(helping);
    expect(read(roll).total).toBe(8);
  });

  test("interference takes hold from 3 to 1", async () => {
    const { game, ash, bo, foe } = seat();
    await game.helpOrInterfere(bo, await game.roll(ash, "read-a-person", { total: 10, targets: [foe] }), "interfere");
    expect(Object.values(ash.system.hold)).toMatchObject([{ amount: 1 }]);
  });

  test("hold that was spent before the interference stays spent, and is noted", async () => {
    const { game, ash, bo, foe } = seat();
    const roll = await game.roll(ash, "read-a-person", { total: 10, targets: [foe] });
    await game.spend(ash, "truth");
    await game.spend(ash, "wish");
    await game.helpOrInterfere(bo, roll, "interfere");
    expect(ash.system.hold).toEqual({});
    expect(game.accounts(roll).flatMap(({ lines }) => lines.map(({ spent }) => spent))).toEqual([1]);
  });

  test("picks that no longer fit are reopened", async () => {
    const { game, ash, bo } = seat();
    const roll = await game.roll(ash, "read-a-charged-situation", { total: 10 });
    await game.pick(roll, "route", "warning");
    await game.helpOrInterfere(bo, roll, "interfere");
    expect(read(roll).groups).toMatchObject([{ reopened: true, chosen: [] }]);
  });

  test("the GM strikes a +1 from a 10", async () => {
    const { game, ash } = seat();
    const roll = await game.roll(ash, "act-stealthily", { dice: [4, 5], modifier: 1 });
    await game.edit(roll, { type: "strike", line: "1", struck: true });
    expect([read(roll).total, roll.card.dice, roll.card.roller.name]).toEqual([9, [4, 5], "Ash"]);
  });

  test.each([
    ["dominate", "falter", 7],
    ["hypnotic", "inspire", 9],
  ])("%s changes its subject's own roll", async (move, way, sum) => {
    const { game, ash, bo } = seat({ has: [move] });
    await game.roll(ash, move, { targets: [bo] });
    const roll = await game.roll(bo, "act-stealthily", { total: 8 });
    await game.spend(ash, way, roll);
    expect([read(roll).total, bo.system.modifiers]).toEqual([sum, {}]);
  });
});

describe("sorcery", () => {
  test("ap and +1 harm use all three of Arcane Blast's picks; a 7-9 cannot have ap", async () => {
    const { game, ash, foe } = seat({ has: ["arcane-blast"] });
    const roll = await game.roll(ash, "arcane-blast", { total: 10, targets: [foe] });
    await game.pick(roll, "ap", "searing");
    expect(read(roll).groups.at(-1)).toMatchObject({ used: 3, done: true });
    const [strike] = incomingHarmOfCard(roll.card);
    expect([total(strike!.harm), strike!.tags.includes("ap")]).toEqual([3, true]);
    await expect(game.pick(await game.roll(ash, "arcane-blast", { total: 8 }), "ap")).rejects.toThrow("picksDoNotFit");
  });

  test.each([
    [[], "all 3"],
    [["heartwood-talisman"], "roller picks 2 of 3"],
  ])("a 10+ blast defiles, with %j", async (has, picks) => {
    const { game, ash } = seat({ has: ["arcane-blast", "defiling", ...has] });
    expect(picksOn(await game.roll(ash, "arcane-blast", { total: 10 })).at(-1)).toBe(picks);
  });

  test.each(["defiling", "arcane-blast"])("%s at nobody in particular drains no other PC unasked", async (move) => {
    const { game, ash } = seat({ has: ["arcane-blast", "defiling"] });
    const before = game.snapshot();
    const roll = await game.roll(ash, move);
    await game.pick(roll, "drain");
    expect(whatHappened(roll, before, game).filter((line) => line.endsWith("1 ap"))).toEqual(["someone is dealt 1 ap"]);
  });

  test.each([8, 10])("Bend the Will on %i asks no promise of an NPC, and leaves a PC their choice", async (sum) => {
    const { game, ash, bo, foe } = seat({ has: ["thralls-signet"] });
    const rolls = [
      await game.roll(ash, "bend-the-will", { total: sum, targets: [foe] }),
      await game.roll(ash, "bend-the-will", { total: sum, targets: [bo] }),
    ];
    const spoken = rolls.map((roll) => read(roll).passages.map(({ section }) => section.slug));
    expect(spoken).toEqual([["bend-the-will"], ["seduce-or-coerce"]]);
  });
});

describe("hold, Hx and gear", () => {
  test("Dominate keeps a pool for each victim", async () => {
    const { game, ash, bo, foe } = seat({ has: ["dominate"] });
    const before = game.snapshot();
    await game.roll(ash, "dominate", { total: 10, targets: [bo] });
    await game.roll(ash, "dominate", { total: 8, targets: [foe] });
    expect(changesSince(before, game)).toEqual(["Ash holds 3 over Bo", "Ash holds 1 over Foe"]);
  });

  test("undoing the first of two Hx gains keeps the experience", async () => {
    const { game, ash, bo } = seat({ sheet: { hx: { Bo: { value: 3, resets: 0 } } } });
    const first = await game.record(planHx(ash.ref, "change", bo.ref, 1));
    await game.record(planHx(ash.ref, "change", bo.ref, 1));
    await game.undo(first);
    expect([ash.system.hx.Bo?.value, ash.system.xp.value]).toEqual([1, 1]);
  });

  test("a card that was never applied offers to be, and applies once", async () => {
    const { game, ash } = seat({ highlighted: ["dex"] });
    game.network = (what) => (what === "update" ? Promise.reject(new Error("Lost")) : Promise.resolve());
    await expect(game.roll(ash, "act-stealthily")).rejects.toThrow("notApplied");
    game.network = () => Promise.resolve();
    const [roll] = game.cards;
    expect([game.accounts(roll)[0]?.pending, ash.system.xp.value]).toEqual([true, 0]);
    await game.apply(roll);
    await game.apply(roll);
    expect(ash.system.xp.value).toBe(1);
  });

  test("undoing twice returns experience and forward once", async () => {
    const { game, ash } = seat({
      highlighted: ["dex"],
      sheet: { xp: { value: 2 }, modifiers: { a: modifier("forward", 1) } },
    });
    const before = game.snapshot();
    const roll = await game.roll(ash, "act-stealthily");
    expect(changesSince(before, game)).toEqual(["Ash xp +1", "Ash uses +1 forward"]);
    await game.undo(roll);
    await game.undo(roll);
    expect(game.snapshot()).toEqual(before);
  });

  test("the sun's penalty does not stack", async () => {
    const { game, ash } = seat();
    for (const _ of [1, 2]) await game.pick(await game.roll(ash, "cross-the-wastes"), "sun");
    expect(Object.values(ash.system.modifiers)).toMatchObject([{ amount: -1 }]);
  });

  test.each([
    ["herbalism-kit", 6],
    ["rangers-herbalism-kit", 2],
  ])("the oasis fills %s to %i", async (kit, max) => {
    const { game, ash } = seat({ has: ["hidden-oasis", item(kit, { uses: { value: 1, max } })] });
    await game.pick(await game.roll(ash, "hidden-oasis"), "refill");
    expect(game.snapshot()[kit]).toMatchObject({ uses: { value: max } });
  });

  test("an empty kit cannot be made to spend more", async () => {
    const { game, ash, bo } = seat({ has: ["rangers-herbalism-kit"] });
    expect(
      read(await game.roll(ash, "herbalism-kit-stabilize", { spend: 2, targets: [bo] })).groups[0]?.barred,
    ).toEqual(["costly"]);
  });
});
