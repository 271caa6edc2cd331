import { expect, test } from "vitest";
import { weaponHarm } from "../../src/rules/gear/gear.ts";
import { total } from "../../src/rules/sum.ts";
import { falseChoices } from "../../tools/balance/choices.ts";
import { duels, meanOf, worstBlow } from "../../tools/balance/duel.ts";
import { Fighters } from "../../tools/balance/fighters.ts";
import { readPacks } from "../../tools/packs/read.ts";

const fighters = new Fighters(readPacks());
const { characters, foes, themes, weapons, library } = fighters;
const foeNamed = (name) => foes.find(({ state }) => state.ref.name === name);
const winsAgainst = (name) => meanOf(characters.map((one) => duels(one, foeNamed(name), library))).won;

test("a duel follows from its seed, and from the rules' own sums", () => {
  const [fighter, guard] = [fighters.carrying(["obsidian-sword", "quilted-coat"]), foeNamed("Gate Guard")];
  expect(worstBlow(fighter, guard)).toBe(2);
  expect(duels(fighter, guard, library, 7)).toEqual(duels(fighter, guard, library, 7));
  expect(duels(fighter, guard, library, 7)).not.toEqual(duels(fighter, guard, library, 8));
  // The fighter lasts two exchanges, and needs a 10+ or two hits: at +2 that is 15, 15 and 6 throws in 36.
  const [full, partial, miss] = [15 / 36, 15 / 36, 6 / 36];
  expect(duels(fighter, guard, library).won).toBeCloseTo(full + partial * (full + partial) + miss * full, 1);
});

test.each(characters)("at least two NPCs in three can harm $ref.name", (character) => {
  expect(foes.filter((foe) => worstBlow(character, foe) > 0).length).toBeGreaterThanOrEqual((foes.length * 2) / 3);
});

test("the pit champion is harder to beat than a guard, a raider or an inquisitor", () => {
  const others = ["Gate Guard", "Dune Raider", "Templar Inquisitor"].map(winsAgainst);
  expect(winsAgainst("Pit Champion")).toBeLessThan(Math.min(...others));
});

test("each of the Warrior's signature weapons has an edge over the weapons of war", () => {
  const { kit } = themes.find(({ slug }) => slug === "warrior");
  const [signature, ofWar] = kit.map(({ options }) => weapons.filter(({ slug }) => options.includes(slug)));
  const harmOf = (weapon) => total(weaponHarm(weapon));
  const usual = Math.max(...ofWar.map(harmOf));
  const edgeOf = (weapon) =>
    harmOf(weapon) > usual
      ? "harm"
      : harmOf(weapon) === usual && weapon.tags.find((tag) => ["ap", "intimate"].includes(tag));
  expect(Object.fromEntries(signature.map((weapon) => [weapon.slug, edgeOf(weapon)]))).toEqual({
    "metal-mace": "harm",
    "metal-dagger": "intimate",
    "stinger-spear": "ap",
    "wall-arbalest": "harm",
  });
});

test("no starting weapon is outdone in every way by another in its line", () => {
  expect(falseChoices(themes, library)).toEqual([]);
  const kit = [{ label: "", choose: 1, custom: 0, options: ["sleeve-knives", "obsidian-sword", "metal-sword"] }];
  expect(falseChoices([{ ...themes[0], name: "Duelist", kit }], library)).toEqual([
    { theme: "Duelist", weapon: "Obsidian Sword", better: ["Metal Sword"] },
  ]);
});
