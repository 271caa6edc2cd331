import { expect, test } from "vitest";
import { firstPicks, legalPicks, randomPicks } from "../../../src/rules/followings/picks.ts";
import { followingProfile } from "../../../src/rules/followings/profile.ts";
import { isKey } from "../../../src/util/shape.ts";
import { SIZES } from "../../../src/rules/stats.ts";
import { total } from "../../../src/rules/sum.ts";
import { charter, charters, following, jobs, profile } from "./content.ts";

const optionsOf = (slug: string) => charter(slug).groups.flatMap((group) => group.options);

function seeded(seed: number) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

test("charters and jobs hold the 87 options of the rules", () => {
  const sizes = Object.fromEntries(charters.map(({ slug, groups }) => [slug, groups.map((g) => g.options.length)]));
  expect(sizes).toEqual({ district: [10, 8], cult: [4, 7, 7], gang: [6, 5], market: [6, 5], sanctuary: [5, 8] });
  expect(charters.flatMap(({ slug }) => optionsOf(slug)).length + jobs.length).toBe(87);
});

test.each(charters)("the options of $slug have their own keys, and exclude only each other", ({ slug }) => {
  const ids = optionsOf(slug).map((option) => option.id);
  expect([...new Set(ids)].filter(isKey)).toEqual(ids);
  expect(ids).toEqual(expect.arrayContaining(optionsOf(slug).flatMap((option) => option.excludes)));
});

test.each([
  ["district", 3560],
  ["cult", 4 * 21 * 21],
  ["gang", 15 * 5],
  ["market", 7 * 10],
  ["sanctuary", 5 * 56],
])("every legal %s is sound", (slug, count) => {
  const all = [...legalPicks(charter(slug))];
  expect(new Set(all.map((picks) => JSON.stringify(picks))).size).toBe(count);
  const unsound = all.filter((picks) => {
    const made = followingProfile(charter(slug), following([], { ...picks, answers: { elsewhere: "A tomb" } }));
    const sums = [made.harm, made.armor, made.templeArmor, made.surplus.barter, made.wants.barter];
    return (
      sums.some(({ value, parts }) => value < 0 || value !== total(parts)) ||
      new Set(made.wants.named).size !== made.wants.named.length ||
      !SIZES.includes(made.size.value) ||
      made.warnings.length > 0
    );
  });
  expect(unsound).toEqual([]);
});

test.each(charters)("first and random picks for $slug leave nothing to warn of", ({ slug }) => {
  const random = seeded(7);
  const drawn = Array.from({ length: 50 }, () => randomPicks(charter(slug), random));
  for (const picks of [firstPicks(charter(slug)), ...drawn]) expect(profile(slug, [], picks).warnings).toEqual([]);
  expect(new Set(drawn.map(({ picks }) => Object.keys(picks).sort().join())).size).toBeGreaterThan(20);
});

test("first picks step over a contradiction", () => {
  const picked = Object.keys(firstPicks(charter("district")).picks);
  expect(picked.slice(0, 4)).toEqual(["large-population", "raiding", "collects-tribute", "quarry"]);
});

test("filling keeps what was picked, and avoids what contradicts it", () => {
  const random = seeded(3);
  for (let i = 0; i < 50; i++) {
    const filled = randomPicks(charter("district"), random, following(["small-legion", "poor-armory"]));
    expect(filled.picks).toMatchObject({ "small-legion": true, "poor-armory": true });
    expect(profile("district", [], filled).warnings).toEqual([]);
  }
  const given = following(["arms"], { chosenWants: { arms: "seizures" } });
  expect(firstPicks(charter("market"), given).chosenWants).toEqual({ arms: "seizures" });
});

test("a charter that cannot be filled keeps the picks it has", () => {
  const gang = structuredClone(charter("gang"));
  gang.groups[0]!.options[0]!.excludes = optionsOf("gang").map((option) => option.id);
  expect(firstPicks(gang, following(["numerous"])).picks).toEqual({ numerous: true });
});
