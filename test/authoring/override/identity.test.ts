import { expect, test } from "vitest";
import {
  asNewItem,
  freeSlug,
  hasStandInSlug,
  mentionsIn,
  retargeted,
} from "../../../src/authoring/override/identity.ts";
import { itemState } from "../../../src/rules/content/items.ts";
import { Library } from "../../../src/rules/content/library.ts";
import { slugFor } from "../../../src/util/slug.ts";
import { EXPEDITION, ITEMS, library, MOVES } from "../../rules/support/content.ts";
import { read, TestGame } from "../../rules/support/game.ts";
import { made } from "../check/catalog.ts";
import { asItem, only } from "../paste/samples.ts";

test("a new item's slug is free, and never empty", () => {
  expect(freeSlug("move", "Read a Person", library)).toBe("read-a-person-2");
  expect(freeSlug("move", "Read a Person", library, ["read-a-person-2"])).toBe("read-a-person-3");
  expect(slugFor("move", "???")).toMatch(/^move-\w{6}$/);
  expect(itemState({ name: "???", type: "gear", img: "", system: { slug: "" } }).slug).toBe(slugFor("gear", "???"));
  expect(slugFor("move", "???")).not.toBe(slugFor("move", "🔥"));
});

test.each([
  ["New Item", "new-item", true],
  ["Move (2)", "move-2", true],
  ["Dig (Copy)", "dig-copy", true],
  ["Read a Person", "read-a-person-2", true],
  ["???", slugFor("move", "???"), true],
  ["Carbon Copy", "carbon-copy", false],
  ["Plan 9", "plan-9", false],
  ["Delve", "dig", false],
])("%s, with the slug %j, takes a new one when it is renamed: %s", (name, slug, follows) => {
  expect(hasStandInSlug(made("move", name, { slug }), "Move")).toBe(follows);
});

test("a copy of every move changes nothing that the game calls for, or gives to everyone", () => {
  const copies = [...MOVES, ...EXPEDITION].map((move) => asNewItem(move, `${move.slug}-copy`));
  const [before, after] = [new Library(ITEMS, true), new Library([...ITEMS, ...copies], true)];
  expect(after.common).toEqual(before.common);
  // Nor does one that the GM then gives to everyone.
  const common = new Library([...ITEMS, ...copies.map((copy) => ({ ...copy, category: "basic" as const }))], true);
  for (const occasion of ["harm", "help", "travel", "journey", "scout", "navigate", "camp", "provisions"] as const)
    expect(common.moveFor(occasion)).toBe(before.moveFor(occasion));
  const listIds = copies.flatMap(({ lists }) => lists.map(({ id }) => id));
  expect(new Set(listIds).size).toBe(listIds.length);
});

test("a copy keeps its flat bonus and its picks, and an effect aimed at the original's list leaves it alone", async () => {
  const ford = asItem(only("Ford\nWhen you ford, roll+Str+1. On a hit, choose 1:\n• Dry.\n• Quick.\n• Unseen."));
  const game = new TestGame();
  const eager = made("move", "Eager", { effects: [{ type: "picks", list: ford.lists[0]!.id }] });
  const ash = game.pc("Ash", { has: [ford, asNewItem(ford, "wade"), eager] });
  const shown = async (slug: string) => {
    const { total, groups } = read(await game.roll(ash, slug, { dice: [4, 4] }));
    return [total, groups[0]!.count];
  };
  expect([await shown("ford"), await shown("wade")]).toEqual([
    [9, 2],
    [9, 1],
  ]);
});

test("references follow a change of slug, and only those to that item", () => {
  const theme = made("theme", "Drover", {
    granted: ["new-item", "hardened"],
    options: ["new-item"],
    charter: "new-item",
  });
  const change = { type: "move", from: "new-item", to: "hardened" } as const;
  const followed = retargeted(theme, change);
  expect(followed).toMatchObject({ granted: ["hardened"], options: ["hardened"], charter: "new-item" });
  const back = { type: "move", from: "hardened", to: "new-item" } as const;
  expect(retargeted(followed, back, true).granted).toEqual(["hardened", "new-item"]);

  const move = made("move", "Goad", { owner: "drover", grantedBy: "theme:drover" });
  expect(retargeted(move, { type: "theme", from: "drover", to: "herder" })).toMatchObject({
    owner: "herder",
    grantedBy: "theme:herder",
  });
});

test("a character's hold, modifiers and advanced moves name a move too", () => {
  const sheet = {
    advanced: ["dig"],
    facts: ["dig"],
    hold: { a: { move: "dig" } },
    modifiers: { b: { moves: ["dig"] } },
  };
  const paths = mentionsIn(sheet, { type: "move", from: "dig", to: "delve" }).map(({ path }) => path);
  expect(paths).toEqual(["modifiers.b.moves.0", "hold.a.move", "advanced.0"]);
});
