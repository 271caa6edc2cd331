import fs from "node:fs";
import { describe, expect, test } from "vitest";
import type { ItemType } from "../../../src/rules/actors/items.ts";
import { ITEM_FIELDS } from "../../../src/rules/content/fields.ts";
import { fieldKeys, kindKey, unionOf, valueKeys } from "../../../src/authoring/editor/labels.ts";
import { isUnseen, tabsOf } from "../../../src/authoring/editor/layout.ts";
import { childrenOf, rootOf, type FieldNode, spotsIn } from "../../../src/authoring/editor/spots.ts";
import { valueAt } from "../../../src/util/paths.ts";
import { record } from "../../../src/util/shape.ts";
import { fullest } from "./fullest.ts";

const strings = JSON.parse(fs.readFileSync("lang/en.json", "utf8")).DARKSOL;
const has = (key: string) => typeof valueAt(strings, key) === "string";

function unworded(spot: FieldNode): string[] {
  const { form, value, parent } = spot;
  const inner = form.kind === "maybe" ? form.of : form;
  const wanted: string[][] = [];
  if (parent && parent.form.kind !== "list" && !isUnseen(spot)) wanted.push(fieldKeys("label", spot));
  if (inner.kind === "oneOf") wanted.push(...inner.values.map((one) => valueKeys(spot, one)));
  if (form.kind === "list" && ["record", "union"].includes(form.of.kind)) wanted.push(fieldKeys("add", spot));
  if (form.kind === "union") wanted.push([kindKey(spot, (value as { type: string }).type)]);
  return wanted.filter((keys) => !keys.some(has)).map((keys) => keys.slice(-2).join(" or "));
}

describe.each(Object.keys(ITEM_FIELDS) as ItemType[])("the editor of a %s", (type) => {
  const root = rootOf(type, fullest(record(ITEM_FIELDS[type])) as object);
  const spots = spotsIn(root);

  test("has a string for every field, kind and value", () => {
    expect([...new Set(spots.flatMap(unworded))]).toEqual([]);
  });

  test("has a sentence for every kind", () => {
    const keys = spots
      .filter(({ form }) => form.kind === "union")
      .map((spot) => `Sentence.${unionOf(spot)}.${(spot.value as { type: string }).type}`);
    // Hold shares its words with the cards, and a note is its own sentence.
    const elsewhere = ["Sentence.consequence.hold", "Sentence.effect.note"];
    expect([...new Set(keys)].filter((key) => !valueAt(strings, key) && !elsewhere.includes(key))).toEqual([]);
  });

  test("has a control for every shape", () => {
    expect(spots.filter(({ form }) => form.kind === "map" || form.kind === "blob").map(({ path }) => path)).toEqual([]);
  });

  test("shows each field once", () => {
    const shown = tabsOf(type, root).flatMap(({ common, rare }) => [...common, ...rare].map(({ path }) => path));
    const stored = childrenOf(root).map(({ path }) => path);
    expect([...shown, "slug", "grantedBy", "description"].sort()).toEqual(stored.sort());
  });
});
