import { describe, expect, test } from "vitest";
import { STATS } from "../../../src/rules/stats.ts";
import { changesSince, effectsOf, picksOn } from "../support/observe.ts";
import { item, itemsIn, MOVES, shelf } from "../support/shelf.ts";
import { read, Table } from "../support/table.ts";
import { PLAYED, type Result, type Scene, TEXT_ONLY } from "./expectations.ts";
import { GEAR } from "./gear.ts";
import type { Cast } from "./probes.ts";
import { COMMON, STANDING } from "./standing.ts";
import { SWAPS } from "./swaps.ts";

const TOTALS: Record<Result, number> = { miss: 6, partial: 8, full: 10, advanced: 12 };
const RESULTS = Object.keys(TOTALS) as Result[];
const WEAPON = item("club", { harm: 3, tags: ["hand"], material: "wood" });
const ADVANCED = shelf.common.map(({ slug }) => slug);
const scenesOf = (slug: string) => [PLAYED[slug] ?? []].flat();

function cast(...has: string[]): Cast {
  const table = new Table();
  return { table, ash: table.pc("Ash", { has }), bo: table.pc("Bo"), foe: table.npc("Foe") };
}

function play(slug: string, { at, has = [], harm, leads, ...decisions }: Scene, result: Result) {
  const table = new Table();
  const ash = table.pc("Ash", {
    harm,
    has: [slug, WEAPON, ...has],
    sheet: { barter: 3, flesh: 3, advanced: ADVANCED },
  });
  const others = { Bo: table.pc("Bo", { harm }), Foe: table.npc("Foe") };
  if (leads) table.following("Folk", leads[0], leads.slice(1), ash);
  const before = table.snapshot();
  const message = table.roll(ash, slug, { ...decisions, targets: at && [others[at]], total: TOTALS[result] });
  return { table, ash, before, message };
}

test("every move in the pack has an expectation, and every expectation a move", () => {
  const expected = [
    ...Object.keys({ ...PLAYED, ...STANDING, ...COMMON }),
    ...SWAPS.map(([slug]) => slug),
    ...TEXT_ONLY,
  ];
  expect([...new Set(expected)].toSorted()).toEqual(MOVES.map(({ slug }) => slug).toSorted());
});

test("every option that changes something is picked by some test", () => {
  // These need a blow or another move's card, and are played with the worked cases.
  const elsewhere = ["suffer-harm", "demand-for-blood"];
  const untried = MOVES.filter(({ slug }) => !elsewhere.includes(slug)).flatMap(({ slug, lists, spends }) => {
    const tried = scenesOf(slug).flatMap((scene) => [
      ...(scene.options ?? []).flatMap(([, ids]) => ids),
      ...(scene.spends ?? []).flatMap(([, ways]) => Object.keys(ways)),
    ]);
    return lists
      .flatMap(({ id, options }) => options.filter(({ consequences }) => consequences.length || spends.includes(id)))
      .filter(({ id }) => !tried.includes(id))
      .map(({ id }) => `${slug}: ${id}`);
  });
  expect(untried).toEqual([]);
});

describe.each(Object.keys(PLAYED))("%s", (slug) => {
  describe.each(scenesOf(slug))("scene %#", (scene) => {
    test.each(scene.rolls ? RESULTS : (["full"] as const))("%s", (result) => {
      const { table, before, message } = play(slug, scene, result);
      const expected = [...(scene.always ?? []), ...(scene[result] ?? (result === "advanced" ? scene.full : []) ?? [])];
      expect(message.card.addend).toBe(scene.rolls);
      expect([...picksOn(message), ...effectsOf(message, before, table)].toSorted()).toEqual(expected.toSorted());
      expect(read(message).passages.flatMap(({ texts }) => texts)).not.toEqual([]);
      table.undo(message);
      expect(table.snapshot()).toEqual(before);
    });

    for (const [result, ids, expected] of scene.options ?? []) {
      test(`${result}, picking ${ids.join(", ")}`, () => {
        const { table, before, message } = play(slug, scene, result);
        const unpicked = table.snapshot();
        table.pick(message, ...ids);
        expect(effectsOf(message, before, table).toSorted()).toEqual(expected.toSorted());
        for (const { key } of read(message).groups.toReversed()) table.edit(message, { type: "pick", group: key });
        expect(table.snapshot()).toEqual(unpicked);
      });
    }

    for (const [result, ways] of scene.spends ?? []) {
      test.each(Object.entries(ways))(`${result}, spending hold on %s`, (id, expected) => {
        const { table, ash } = play(slug, scene, result);
        expect(
          table
            .spends(ash)
            .map(({ option }) => option.id)
            .toSorted(),
        ).toEqual(Object.keys(ways).toSorted());
        const before = table.snapshot();
        const spent = table.spend(ash, id);
        expect(effectsOf(spent, before, table).toSorted()).toEqual(expected.toSorted());
        table.undo(spent);
        expect(table.snapshot()).toEqual(before);
      });
    }
  });
});

describe("stat swaps", () => {
  test("there are 18", () => expect(SWAPS).toHaveLength(18));

  for (const [slug, move, usual, swapped, applies = {}, ...exceptions] of SWAPS) {
    test(`${slug} rolls ${swapped} for ${move}`, () => {
      const plan = (has: string[], terms: typeof applies, value: number, rolled = move) => {
        const scene = cast("bone-knife", "club", ...has);
        if (swapped === "hx") scene.ash.system.hx.Bo = { value, resets: 0 };
        else scene.ash.system.stats[swapped as "str"].base = value;
        return scene.table.plan(scene.ash, rolled, { ...terms, targets: [scene[terms.at ?? "foe"]] }).roll;
      };
      expect(plan([slug], applies, 2).modifiers).toEqual([{ term: swapped, amount: 2, label: item(slug).name }]);
      expect(plan([], applies, 2).addend).toBe(usual);
      expect(plan([slug], applies, -1).addend).toBe(usual);
      for (const terms of exceptions) expect(plan([slug], terms, 2).addend).toBe(usual);
      expect(plan([slug], applies, 2, "cross-the-wastes").modifiers[0]).toMatchObject({ term: "wis", label: "" });
    });
  }
});

describe.each(Object.entries({ ...STANDING, ...GEAR }))("%s", (slug, probes) => {
  test.each(probes)("without and with it, case %#", (measure, without, withIt) => {
    expect([measure(cast()), measure(cast(slug))]).toEqual([without, withIt]);
  });
});

test.each(Object.entries(COMMON))("%s", (_slug, [measure, expected]) => {
  expect(measure(cast())).toEqual(expected);
});

test("all gear with effects has an expectation, but for the shield", () => {
  const working = itemsIn("gear").filter((gear) => "effects" in gear && gear.effects.length);
  expect(working.map(({ slug }) => slug).filter((slug) => !(slug in GEAR))).toEqual(["shell-shield"]);
});

test.each(TEXT_ONLY)("%s changes no number", (slug) => {
  const numbers = (...has: string[]) =>
    shelf.common.map((move) => {
      const { table, ash, bo } = cast("club", ...has);
      for (const [i, stat] of STATS.entries()) ash.system.stats[stat].base = i % 3;
      const before = table.snapshot();
      const message = table.roll(ash, move.slug, { targets: [bo], dice: [5, 5] });
      table.land(message);
      return [read(message).total, picksOn(message), effectsOf(message, before, table)];
    });
  expect(numbers(slug)).toEqual(numbers());

  const { table, ash } = cast(slug);
  const before = table.snapshot();
  expect(table.roll(ash, slug).card.dice).toEqual([]);
  expect(changesSince(before, table)).toEqual([]);
});
