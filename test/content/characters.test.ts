import { describe, expect, test } from "vitest";
import { readPacks } from "../../tools/packs/read.ts";

const { characters } = readPacks();
const owned = (actor, ...types) => actor.items.filter(({ type }) => types.includes(type));
const slugs = (items) => items.map(({ slug }) => slug).toSorted();

test("the six ready characters differ in race and theme", () => {
  for (const type of ["race", "theme"]) {
    expect(new Set(characters.flatMap((actor) => slugs(owned(actor, type)))).size).toBe(6);
  }
  expect(characters).toHaveLength(6);
});

describe.each(characters)("$name", (actor) => {
  const [race] = owned(actor, "race");
  const [theme] = owned(actor, "theme");
  const moves = owned(actor, "move");

  test("is spare, visible and described", () => {
    expect(actor).toMatchObject({
      players: "observer",
      prototypeToken: { actorLink: true, disposition: 1 },
      system: { status: "spare", description: expect.stringContaining("<p>") },
    });
    expect(Object.values(race.system.looks).flat()).toEqual(
      expect.arrayContaining(actor.system.look.toLowerCase().split(", ")),
    );
  });

  test("has a stat set of the theme, and two highlights", () => {
    const stats = Object.entries(actor.system.stats);
    expect(theme.system.statSets).toContainEqual(Object.fromEntries(stats.map(([stat, { base }]) => [stat, base])));
    expect(stats.filter(([, { highlighted }]) => highlighted)).toHaveLength(2);
  });

  test("has the moves that are granted, and as many more as are allowed", () => {
    for (const giver of [race, theme]) {
      const granted = moves.filter(({ system }) => system.grantedBy === `${giver.type}:${giver.slug}`);
      expect(slugs(granted)).toEqual(giver.system.granted.toSorted());
    }
    const chosen = moves.filter(({ system }) => !system.grantedBy);
    const extra = moves.flatMap(({ system }) => system.effects).filter(({ type }) => type === "extraMove").length;
    expect(chosen).toHaveLength(theme.system.choose + extra);
    expect(chosen.filter(({ slug }) => theme.system.options.includes(slug)).length).toBeGreaterThanOrEqual(
      theme.system.choose,
    );
    expect(theme.system.charter).toBe("");
  });

  test("has the theme's kit, barter and jobs, and wears the armor", () => {
    const { kit, barter, jobs } = theme.system;
    const carried = owned(actor, "weapon", "armor", "gear");
    const sum = (key) => kit.reduce((total, line) => total + line[key], 0);
    for (const { options, choose } of kit) {
      expect(carried.filter(({ slug }) => options.includes(slug))).toHaveLength(choose);
    }
    expect(carried.filter(({ original }) => !original)).toHaveLength(sum("custom"));
    expect(carried).toHaveLength(sum("choose") + sum("custom"));
    expect(owned(actor, "armor").map(({ system }) => system.worn)).toEqual([true]);
    expect(actor.system.barter).toBe(barter);
    for (const [kind, count] of Object.entries(jobs)) {
      expect(owned(actor, "job").filter(({ system }) => system.kind === kind)).toHaveLength(count);
    }
  });
});
