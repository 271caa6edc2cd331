import fs from "node:fs";
import { expect, test } from "vitest";
import { isStale } from "../../../src/authoring/editor/refresh.ts";
import { printsOf } from "../../../src/authoring/release/prints.ts";
import released from "../../../src/authoring/release/released.json" with { type: "json" };
import { renewal } from "../../../src/authoring/release/renew.ts";
import { ITEM_FIELDS } from "../../../src/rules/content/fields.ts";
import { itemState } from "../../../src/rules/content/items.ts";
import { parse, record } from "../../../src/util/shape.ts";
import { item, ITEMS } from "../../rules/support/content.ts";

const saved = (name: string) => JSON.parse(fs.readFileSync(`test/campaign/saved/format-1/${name}.json`, "utf8"));
const { Actor, Item } = saved("world").documents;
const read = (data, edits = {}) =>
  itemState({ ...data, system: parse(record(ITEM_FIELDS[data.type]), { ...data.system, ...edits }) });
const OWNED = Actor.flatMap(({ items }) => items);
const owned = (slug: string, edits = {}) =>
  read(
    OWNED.find(({ system }) => system.slug === slug),
    edits,
  );
/** The saved world has this move under another name and slug, with its text as it was released. */
const readAPerson = (edits = {}) =>
  read(
    Item.find(({ type }) => type === "move"),
    { slug: "read-a-person", origin: "rules", ...edits },
  );

test("every item of the last release has its prints", () => {
  const slugs = Object.values(saved("packs")).flatMap((pack) => Object.values(pack));
  const items = slugs.filter((key) => key.split(":")[0] in ITEM_FIELDS);
  expect(new Set(Object.keys(released))).toEqual(new Set(items));
});

test.each(OWNED.map(({ system }) => system.slug))("an untouched copy of %s comes wholly up to date, once", (slug) => {
  const { fresh, changed, kept } = renewal(owned(slug), item(slug));
  expect(changed).not.toEqual([]);
  expect(kept).toEqual([]);
  expect(isStale(fresh, item(slug))).toBe(false);
  expect(renewal(fresh, item(slug))).toMatchObject({ changed: [], kept: [] });
});

test("nothing is due on today's items", () => {
  expect(ITEMS.flatMap((one) => renewal(one, one).changed)).toEqual([]);
});

test("an edited field stays, with the owner's name and state, and the rest is refreshed", () => {
  const own = { harm: 4, tags: ["hand", "ap"], quantity: 3, spent: true };
  const { fresh, kept } = renewal({ ...owned("bone-knife", own), name: "Tooth" }, item("bone-knife"));
  expect(fresh).toMatchObject({ ...own, name: "Tooth", description: item("bone-knife").description });
  expect(kept).toEqual(["tags"]);

  const rations = renewal(owned("rations", { uses: { ...owned("rations").uses, value: 1 } }), item("rations"));
  expect(rations).toMatchObject({ fresh: { uses: { value: 1 } }, kept: [] });
});

test("an edit to a move's results keeps the options that they refer to", () => {
  expect(renewal(readAPerson(), item("read-a-person")).changed).toEqual(expect.arrayContaining(["outcomes", "lists"]));
  const copy = readAPerson({ outcomes: [{ text: "Ours" }] });
  expect(renewal(copy, item("read-a-person")).fresh).toMatchObject({
    trigger: item("read-a-person").trigger,
    outcomes: copy.outcomes,
    lists: copy.lists,
  });
});

test("a house rule stays whole", () => {
  const copy = readAPerson({ origin: "homebrew" });
  expect(renewal(copy, item("read-a-person"))).toMatchObject({ fresh: copy, changed: [] });
});

test("a print ignores how the server spells rich text, but not what it says", () => {
  const print = (description: string) => printsOf(item("club", { description })).description;
  expect(print("<p>It&#39;s +1 &amp; more<br></p>")).toBe(print("<p>It's +1 & more<br /></p>"));
  expect(print("<p>+1</p>")).not.toBe(print("<p>-1</p>"));
});
