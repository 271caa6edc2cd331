import { describe, expect, test } from "vitest";
import { compose } from "../../../src/rules/rolls/compose.ts";
import { isPlayable } from "../../../src/rules/rolls/questions.ts";
import { STATS } from "../../../src/rules/stats.ts";
import { item, itemsIn, library, MOVES } from "../support/content.ts";
import { read, TestGame } from "../support/game.ts";
import { changesSince, picksOn, whatHappened } from "../support/observe.ts";
import { PLAYED, type Result, type Scene, TEXT_ONLY } from "./expectations.ts";
import { GEAR } from "./gear.ts";
import { COMMON, PASSIVES } from "./passives.ts";
import type { Cast } from "./probes.ts";
import { SWAPS } from "./swaps.ts";

const TOTALS: Record<Result, number> = { miss: 6, partial: 8, full: 10, advanced: 12 };
const RESULTS = Object.keys(TOTALS) as Result[];
const WEAPON = item("club", { harm: 3, tags: ["hand"], material: "wood" });
const ADVANCED = library.common.map(({ slug }) => slug);
const PLAYABLE = library.common.filter((move) => isPlayable(compose(move, library.findMove)));

const scenesOf = (slug: string) => [PLAYED[slug] ?? []].flat();

function cast(...has: string[]): Cast {
  const game = new TestGame();
  return { game, ash: game.pc("Ash", { has }), bo: game.pc("Bo"), foe: game.npc("Foe") };
}

async function play(slug: string, { at, has = [], harm, leads, ...decisions }: Scene, result: Result) {
  const game = new TestGame();
  const ash = game.pc("Ash", {
    harm,
    has: [slug, WEAPON, ...has],
    sheet: { barter: 3, flesh: 3, advanced: ADVANCED },
  });
  const others = { Bo: game.pc("Bo", { harm }), Foe: game.npc("Foe") };
  if (leads) game.following("Folk", leads[0], leads.slice(1), ash);
  const before = game.snapshot();
  const message = await game.roll(ash, slug, { ...decisions, targets: at && [others[at]], total: TOTALS[result] });
  return { game, ash, before, message };
}

test("every move in the pack has an expectation, and every expectation a move", () => {
  const expected = [
    ...Object.keys({ ...PLAYED, ...PASSIVES, ...COMMON }),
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
    test.each(scene.rolls ? RESULTS : (["full"] as const))("%s", async (result) => {
      const { game, before, message } = await play(slug, scene, result);
      const expected = [...(scene.always ?? []), ...(scene[result] ?? (result === "advanced" ? scene.full : []) ?? [])];
      expect(message.card.addend).toBe(scene.rolls);
      expect([...picksOn(message), ...whatHappened(message, before, game)].toSorted()).toEqual(expected.toSorted());
      expect(read(message).passages.flatMap(({ texts }) => texts)).not.toEqual([]);
      await game.undo(message);
      expect(game.snapshot()).toEqual(before);
    });

    for (const [result, ids, expected] of scene.options ?? []) {
      test(`${result}, picking ${ids.join(", ")}`, async () => {
        const { game, before, message } = await play(slug, scene, result);
        const unpicked = game.snapshot();
        await game.pick(message, ...ids);
        expect(whatHappened(message, before, game).toSorted()).toEqual(expected.toSorted());
        for (const { key } of read(message).groups.toReversed()) await game.edit(message, { type: "pick", group: key });
        expect(game.snapshot()).toEqual(unpicked);
      });
    }

    for (const [result, ways] of scene.spends ?? []) {
      test.each(Object.entries(ways))(`${result}, spending hold on %s`, async (id, expected) => {
        const { game, ash } = await play(slug, scene, result);
        expect(
          game
            .spends(ash)
            .map(({ option }) => option.id)
            .toSorted(),
        ).toEqual(Object.keys(ways).toSorted());
        const before = game.snapshot();
        const spent = await game.spend(ash, id);
        expect(whatHappened(spent, before, game).toSorted()).toEqual(expected.toSorted());
        await game.undo(spent);
        expect(game.snapshot()).toEqual(before);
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
        return scene.game.plan(scene.ash, rolled, { ...terms, targets: [scene[terms.at ?? "foe"]] }).roll;
      };
      expect(plan([slug], applies, 2).modifiers).toEqual([{ term: swapped, amount: 2, label: item(slug).name }]);
      expect(plan([], applies, 2).addend).toBe(usual);
      expect(plan([slug], applies, -1).addend).toBe(usual);
      for (const terms of exceptions) expect(plan([slug], terms, 2).addend).toBe(usual);
      expect(plan([slug], applies, 2, "cross-the-wastes").modifiers[0]).toMatchObject({ term: "wis", label: "" });
    });
  }
});

describe.each(Object.entries({ ...PASSIVES, ...GEAR }))("%s", (slug, probes) => {
  test.each(probes)("without and with it, case %#", async (measure, without, withIt) => {
    expect([await measure(cast()), await measure(cast(slug))]).toEqual([without, withIt]);
  });
});

test.each(Object.entries(COMMON))("%s", async (_slug, [measure, expected]) => {
  expect(await measure(cast())).toEqual(expected);
});

test("all gear with effects has an expectation", () => {
  const working = itemsIn("gear").filter((gear) => "effects" in gear && gear.effects.length);
  expect(working.map(({ slug }) => slug).filter((slug) => !(slug in GEAR))).toEqual([]);
});

test.each(TEXT_ONLY)("%s changes no number", async (slug) => {
  const numbers = (...has: string[]) =>
    Promise.all(
      PLAYABLE.map(async (move) => {
        const { game, ash, bo } = cast("club", ...has);
        for (const [i, stat] of STATS.entries()) ash.system.stats[stat].base = i % 3;
        const before = game.snapshot();
        const message = await game.roll(ash, move.slug, { targets: [bo], dice: [5, 5] });
        await game.land(message);
        return [read(message).total, picksOn(message), whatHappened(message, before, game)];
      }),
    );
  expect(await numbers(slug)).toEqual(await numbers());

  const { game, ash } = cast(slug);
  const before = game.snapshot();
  expect(game.plan(ash, slug).roll.addend).toBeNull();
  if (isPlayable(compose(item(slug), library.findMove))) expect((await game.roll(ash, slug)).card.dice).toEqual([]);
  else await expect(game.roll(ash, slug)).rejects.toThrow("nothingToRoll");
  expect(changesSince(before, game)).toEqual([]);
});
