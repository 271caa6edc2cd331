import type { ItemState } from "../../../src/rules/actors/items.ts";
import { COMMON_CATEGORIES } from "../../../src/rules/content/move.ts";
import { isOneOf } from "../../../src/rules/stats.ts";
import { readPacks } from "../../../tools/packs/read.ts";

const packs = readPacks();

export function itemsIn(pack: string): ItemState[] {
  return (packs[pack] ?? []).map(
    ({ system, slug, name, type, id, sort }) =>
      ({ ...system, slug, name, type, id, sort, uuid: "", img: "" }) as ItemState,
  );
}

export const MOVES = itemsIn("moves") as ItemState<"move">[];
export const EXPEDITION = itemsIn("expedition") as ItemState<"move">[];
const ITEMS = ["moves", "expedition", "themes", "gear", "jobs", "charters"].flatMap(itemsIn);

export const shelf = {
  common: MOVES.filter(({ category }) => isOneOf(COMMON_CATEGORIES, category)),
  findMove: (slug: string) => [...MOVES, ...EXPEDITION].find((move) => move.slug === slug),
};

export function item(slug: string, changes: object = {}): ItemState {
  const found = ITEMS.find((shelved) => shelved.slug === slug);
  if (!found) throw new Error(`No pack has "${slug}"`);
  return { ...structuredClone(found), ...changes };
}
