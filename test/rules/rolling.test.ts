import { describe, expect, test } from "vitest";
import { modifierShape } from "../../src/rules/actors/character.ts";
import { statSum } from "../../src/rules/actors/state.ts";
import { incomingHarmOfCard } from "../../src/rules/cards/changes.ts";
import { moveFields } from "../../src/rules/content/move.ts";
import { odds, tierOf } from "../../src/rules/dice.ts";
import { planHx } from "../../src/rules/ledger/change.ts";
import { overspent } from "../../src/rules/ledger/settle.ts";
import { parse, record } from "../../src/util/shape.ts";
import { total } from "../../src/rules/sum.ts";
import { changesSince, effectsOf, picksOn } from "./support/observe.ts";
import { item } from "./support/shelf.ts";
import { read, Table } from "./support/table.ts";
import type { PcSetup } from "./support/world.ts";

function seat(setup?: PcSetup) {
  const table = new Table();
  return { table, ash: table.pc("Ash", setup), bo: table.pc("Bo"), foe: table.npc("Foe") };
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
  ])("rolling %s uses up forward and keeps ongoing", (_how, move) => {
    const { table, ash } = seat({
      dex: 1,
      sheet: { modifiers: { a: modifier("forward", 1), b: modifier("ongoing", -1) } },
    });
    expect(read(table.roll(ash, move, { dice: [3, 4] })).total).toBe(8);
    expect(Object.keys(ash.system.modifiers)).toEqual(["b"]);
  });

  test.each([
    ["str", 1],
    ["con", 0],
  ] as const)("Hardened with %s highlighted marks %i experience", (stat, xp) => {
    const { table, ash } = seat({ str: 2, has: ["hardened"], highlighted: [stat] });
    const { total: sum, lines } = read(table.roll(ash, "test-your-courage", { dice: [4, 4] }));
    expect([sum, lines[0]?.label, ash.system.xp.value]).toEqual([10, "Hardened", xp]);
  });

  test.each([2, 3])("Muscle-bound on Str +%i gives +3 until it is removed", (str) => {
    const { table, ash } = seat({ str, has: ["muscle-bound"] });
    expect(statSum(table.actorState(ash), "str").value).toBe(3);
    ash.items = [];
    expect(statSum(table.actorState(ash), "str").value).toBe(str);
  });

  test.each([
    [[], 1],
    [["arena-instincts"], 2],
  ])("acting on an answer with %j is +%i", (has, bonus) => {
    const { table, ash } = seat({ has });
    table.roll(ash, "read-a-charged-situation");
    const added = (facts: string[]) => total(table.plan(ash, "act-stealthily", { facts }).roll.modifiers);
    expect([added(["acting on an answer"]), added([])]).toEqual([bonus, 0]);
  });

  test("Money Talks with 3 barter and Silvered Tongue is +4, and is paid for", () => {
    const { table, ash } = seat({ has: ["money-talks", "silvered-tongue"], sheet: { barter: 4 } });
    expect(total(table.roll(ash, "money-talks", { spend: 3 }).card.modifiers)).toBe(4);
    expect(ash.system.barter).toBe(1);
    expect(table.plan(ash, "money-talks", { spend: 2 }).lacks).toEqual({ resource: "barter", needed: 2, held: 1 });
  });

  test("no number is read out of a label", () => {
    const { table, ash } = seat({ sheet: { modifiers: { a: modifier("ongoing", -1, "Sun-struck — 2 days") } } });
    expect(read(table.roll(ash, "act-stealthily", { dice: [4, 4] })).total).toBe(7);
  });

  test("metal armor weighs on Str and Dex alone", () => {
    const { table, ash } = seat({ has: ["tomb-plate"] });
    const moves = ["threaten-violence", "act-stealthily", "test-your-courage"];
    expect(moves.map((move) => total(table.plan(ash, move).roll.modifiers))).toEqual([-1, -1, 0]);
  });

  test.each([
    [1, 11],
    [-1, 7],
  ])("advantage %i on 2, 5 and 6 gives %i", (advantage, sum) => {
    const { table, ash } = seat();
    expect(read(table.roll(ash, "act-stealthily", { advantage, dice: [2, 5, 6] })).total).toBe(sum);
  });

  test("a 12 is only a full hit until the move is advanced", () => {
    const { table, ash } = seat();
    expect(read(table.roll(ash, "act-stealthily", { total: 12 })).results).toEqual(["full"]);
  });
});

describe("revision", () => {
  test("help lifts a 9 to the options of a 10, and a second helper adds nothing", () => {
    const { table, ash, bo } = seat();
    const roll = table.roll(ash, "read-a-charged-situation", { total: 9 });
    table.meddle(bo, roll, "help");
    table.meddle(table.pc("Cy"), roll, "help");
    expect(read(roll).total).toBe(10);
    expect(read(roll).lines.filter(({ term, counts }) => term === "help" && counts)).toMatchObject([{ label: "Bo" }]);
    expect(picksOn(roll)).toEqual(["roller picks 3 of 6"]);
  });

  test.each([
    ["help", 10],
    ["interfere", 6],
  ])("with Selfless Vindication, %s turns an 8 into %i", (how, sum) => {
    const { table, ash, bo } = seat({ has: ["selfless-vindication"] });
    const roll = table.roll(bo, "act-stealthily", { total: 8 });
    const meddling = table.meddle(ash, roll, how);
    expect(read(roll).total).toBe(sum);
    table.undo(meddling);
    expect(read(roll).total).toBe(8);
  });

  test("interference takes hold from 3 to 1", () => {
    const { table, ash, bo, foe } = seat();
    table.meddle(bo, table.roll(ash, "read-a-person", { total: 10, targets: [foe] }), "interfere");
    expect(Object.values(ash.system.hold)).toMatchObject([{ amount: 1 }]);
  });

  test("hold that was spent before the interference stays spent, and is noted", () => {
    const { table, ash, bo, foe } = seat();
    const roll = table.roll(ash, "read-a-person", { total: 10, targets: [foe] });
    table.spend(ash, "truth");
    table.spend(ash, "wish");
    table.meddle(bo, roll, "interfere");
    expect(ash.system.hold).toEqual({});
    expect(table.accounts(roll).flatMap(({ entries }) => entries.map(overspent))).toEqual([1]);
  });

  test("picks that no longer fit are reopened", () => {
    const { table, ash, bo } = seat();
    const roll = table.roll(ash, "read-a-charged-situation", { total: 10 });
    table.pick(roll, "route", "warning");
    table.meddle(bo, roll, "interfere");
    expect(read(roll).groups).toMatchObject([{ reopened: true, chosen: [] }]);
  });

  test("the GM strikes a +1 from a 10", () => {
    const { table, ash } = seat();
    const roll = table.roll(ash, "act-stealthily", { dice: [4, 5], modifier: 1 });
    table.edit(roll, { type: "strike", line: "1", struck: true });
    expect([read(roll).total, roll.card.dice, roll.card.roller.name]).toEqual([9, [4, 5], "Ash"]);
  });

  test.each([
    ["dominate", "falter", 7],
    ["hypnotic", "inspire", 9],
  ])("%s changes its subject's own roll", (move, way, sum) => {
    const { table, ash, bo } = seat({ has: [move] });
    table.roll(ash, move, { targets: [bo] });
    const roll = table.roll(bo, "act-stealthily", { total: 8 });
    table.spend(ash, way, roll);
    expect([read(roll).total, bo.system.modifiers]).toEqual([sum, {}]);
  });
});

describe("sorcery", () => {
  test("ap and +1 harm use all three of Arcane Blast's picks; a 7-9 cannot have ap", () => {
    const { table, ash, foe } = seat({ has: ["arcane-blast"] });
    const roll = table.roll(ash, "arcane-blast", { total: 10, targets: [foe] });
    table.pick(roll, "ap", "searing");
    expect(read(roll).groups.at(-1)).toMatchObject({ used: 3, done: true });
    const [strike] = incomingHarmOfCard(roll.card);
    expect([total(strike!.harm), strike!.tags.includes("ap")]).toEqual([3, true]);
    expect(() => table.pick(table.roll(ash, "arcane-blast", { total: 8 }), "ap")).toThrow("picksDoNotFit");
  });

  test.each([
    [[], "all 3"],
    [["heartwood-talisman"], "roller picks 2 of 3"],
  ])("a 10+ blast defiles, with %j", (has, picks) => {
    const { table, ash } = seat({ has: ["arcane-blast", "defiling", ...has] });
    expect(picksOn(table.roll(ash, "arcane-blast", { total: 10 })).at(-1)).toBe(picks);
  });

  test.each(["defiling", "arcane-blast"])("%s at nobody in particular drains each bystander once", (move) => {
    const { table, ash } = seat({ has: ["arcane-blast", "defiling"] });
    const before = table.snapshot();
    const roll = table.roll(ash, move);
    table.pick(roll, "drain");
    expect(effectsOf(roll, before, table).filter((line) => line.endsWith("1 ap"))).toEqual([
      "someone is dealt 1 ap",
      "Bo is dealt 1 ap",
    ]);
  });

  test.each([8, 10])("Bend the Will on %i asks no promise of an NPC, and leaves a PC their choice", (sum) => {
    const { table, ash, bo, foe } = seat({ has: ["thralls-signet"] });
    const spoken = [foe, bo].map((target) =>
      read(table.roll(ash, "bend-the-will", { total: sum, targets: [target] })).passages.map(
        ({ section }) => section.slug,
      ),
    );
    expect(spoken).toEqual([["bend-the-will"], ["seduce-or-coerce"]]);
  });
});

describe("hold, Hx and gear", () => {
  test("Dominate keeps a pool for each victim", () => {
    const { table, ash, bo, foe } = seat({ has: ["dominate"] });
    const before = table.snapshot();
    table.roll(ash, "dominate", { total: 10, targets: [bo] });
    table.roll(ash, "dominate", { total: 8, targets: [foe] });
    expect(changesSince(before, table)).toEqual(["Ash holds 3 over Bo", "Ash holds 1 over Foe"]);
  });

  test("undoing the first of two Hx gains keeps the experience", () => {
    const { table, ash, bo } = seat({ sheet: { hx: { Bo: { value: 3, resets: 0 } } } });
    const first = table.record(planHx(ash.party, "change", bo.party, 1));
    table.record(planHx(ash.party, "change", bo.party, 1));
    table.undo(first);
    expect([ash.system.hx.Bo?.value, ash.system.xp.value]).toEqual([1, 1]);
  });

  test("a card that was never applied offers to be, and applies once", () => {
    const { table, ash } = seat({ highlighted: ["dex"] });
    const roll = table.roll(ash, "act-stealthily", { unsettled: true });
    expect([table.accounts(roll)[0]?.steps.length, ash.system.xp.value]).toEqual([1, 0]);
    table.apply(roll);
    table.apply(roll);
    expect(ash.system.xp.value).toBe(1);
  });

  test("undoing twice returns experience and forward once", () => {
    const { table, ash } = seat({
      highlighted: ["dex"],
      sheet: { xp: { value: 2 }, modifiers: { a: modifier("forward", 1) } },
    });
    const before = table.snapshot();
    const roll = table.roll(ash, "act-stealthily");
    expect(changesSince(before, table)).toEqual(["Ash xp +1", "Ash uses +1 forward"]);
    table.undo(roll);
    table.undo(roll);
    expect(table.snapshot()).toEqual(before);
  });

  test("the sun's penalty does not stack", () => {
    const { table, ash } = seat();
    for (const _ of [1, 2]) table.pick(table.roll(ash, "cross-the-wastes"), "sun");
    expect(Object.values(ash.system.modifiers)).toMatchObject([{ amount: -1 }]);
  });

  test.each([
    ["herbalism-kit", 6],
    ["rangers-herbalism-kit", 2],
  ])("the oasis fills %s to %i", (kit, max) => {
    const { table, ash } = seat({ has: ["hidden-oasis", item(kit, { uses: { value: 1, max } })] });
    table.pick(table.roll(ash, "hidden-oasis"), "refill");
    expect(table.snapshot()[kit]).toMatchObject({ uses: { value: max } });
  });

  test("an empty kit cannot be made to spend more", () => {
    const { table, ash, bo } = seat({ has: ["rangers-herbalism-kit"] });
    expect(read(table.roll(ash, "herbalism-kit-stabilize", { spend: 2, targets: [bo] })).groups[0]?.barred).toEqual([
      "costly",
    ]);
  });
});
