import { expect, test } from "vitest";
import { differences, grantChanges, isStale, refreshed } from "../../../src/authoring/editor/refresh.ts";
import { withGrants } from "../../../src/rules/content/copies.ts";
import { library } from "../../rules/support/content.ts";
import { made, PACKED } from "../check/catalog.ts";

test("a refresh keeps what belongs to the copy", () => {
  const own = { quantity: 3, worn: true, spent: true, grantedBy: "theme:druid" };
  const copy = made("gear", "My salve", { ...own, uses: { value: 5, max: 6 } });
  const source = made("gear", "Salve", { price: 4, uses: { value: 4, max: 4 } });
  expect(refreshed(copy, source)).toMatchObject({ ...own, name: "My salve", price: 4, uses: { value: 4, max: 4 } });
  expect(copy.uses.value).toBe(5);

  const move = made("move", "Old", { choice: { label: "Who?", value: "Yana" }, weapon: { spent: true } });
  const newer = made("move", "New", { choice: { label: "Whom?" }, weapon: { harm: 3 } });
  expect(refreshed(move, newer)).toMatchObject({
    name: "New",
    choice: { label: "Whom?", value: "Yana" },
    weapon: { harm: 3, spent: true },
  });
  expect(refreshed(move, made("move", "Plain"))).toMatchObject({ choice: null, weapon: null });
});

test("gear that gains uses starts full", () => {
  const source = made("gear", "Skin", { uses: { value: 3, max: 3 } });
  expect(refreshed(made("gear", "Skin"), source)).toMatchObject({ uses: { value: 3, max: 3 } });
});

test("a copy's own state does not make it stale", () => {
  const source = made("armor", "Hide");
  expect(isStale({ ...source, worn: true, quantity: 2, origin: "rules" }, source)).toBe(false);
  expect(isStale({ ...source, kind: "heavy" }, source)).toBe(true);
  expect(PACKED.filter((item) => isStale(item, item))).toEqual([]);
});

test("differences name the values and entries that change", () => {
  const was = made("move", "A", { outcomes: [{ text: "Was" }], effects: [{ type: "armor" }], tags: ["x"] });
  const now = made("move", "A", { outcomes: [{ text: "Now" }], effects: [{ type: "harm" }, { type: "armor" }] });
  expect(differences(was, now).map((change) => [change.was?.path, change.now?.path])).toEqual([
    ["tags", "tags"],
    ["outcomes.0.text", "outcomes.0.text"],
    [undefined, "effects.0"],
  ]);
});

test("a refreshed theme adds and removes its moves, with their gear, and leaves the chosen ones", () => {
  const withGear = library.all("move").find(({ gear }) => gear.length)!;
  const theme = (granted: string[]) => made("theme", "Drover", { granted });
  const [old, fresh] = [theme([withGear.slug, "hardened", "tracker"]), theme(["hardened", "tracker", "fearless"])];
  const chosen = { ...library.findMove("hypnotic")!, grantedBy: "theme:drover" };
  // Its owner has deleted Tracker.
  const owned = [...withGrants(old, [], library).items.filter(({ slug }) => slug !== "tracker"), chosen];

  const { gained, lost } = grantChanges(old, fresh, owned, library);
  expect(gained).toMatchObject([{ slug: "fearless", grantedBy: "theme:drover" }]);
  expect(lost.map(({ slug }) => slug)).toEqual([withGear.slug, ...withGear.gear]);
  expect(grantChanges(fresh, old, [fresh], library).gained.map(({ slug }) => slug)).toEqual([
    withGear.slug,
    ...withGear.gear,
  ]);
});
