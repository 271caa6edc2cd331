import type { Effect } from "../../rules/content/effect.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import type { ItemState, ItemType } from "../../rules/content/items.ts";
import type { Move } from "../../rules/content/move.ts";
import { type ItemCatalog, itemRoot } from "../check/catalog.ts";
import { itemReferencesIn } from "../check/references.ts";

export const everyItemIn = (catalog: ItemCatalog): ItemState[] =>
  (Object.keys(ITEM_FIELDS) as ItemType[]).flatMap((type) => catalog.all(type));

/** The other items that name this move. */
export function dependentsOf({ slug }: Move, catalog: ItemCatalog): ItemState[] {
  const namesIt = (item: ItemState): boolean =>
    itemReferencesIn(itemRoot(item.type, item)).some((link) => link.slug === slug && link.families.includes("move"));
  return everyItemIn(catalog).filter((item) => !(item.type === "move" && item.slug === slug) && namesIt(item));
}

/** The ids by which an effect can name a part of this move. */
export const partIdsOf = ({ lists, approaches }: Move): string[] =>
  [...lists, ...lists.flatMap(({ options }) => options), ...approaches].map(({ id }) => id);

/** An effect's mention of a list, option or approach of some move. */
export interface Aim {
  id: string;
  /** The name of the item that has the effect. */
  by: string;
  /** The slugs of the moves that it is limited to. Empty if it applies to any. */
  moves: string[];
}

function aimsOf(effect: Effect, by: string): Aim[] {
  const values = (...subjects: string[]): string[] =>
    effect.when.flatMap(({ on, is, not }) => (subjects.includes(on) && !not ? is : []));
  const lists = effect.type === "picks" ? [effect.list] : effect.type === "options" ? [effect.into] : [];
  return [...lists, ...values("picked", "approach")].map((id) => ({ id, by, moves: values("move") }));
}

/** An import asks once for each of its moves. */
const aims = new WeakMap<ItemCatalog, Aim[]>();

/** The mentions of this move's parts in the effects of other items. */
export function aimedAt(move: Move, catalog: ItemCatalog): Aim[] {
  const all =
    aims.get(catalog) ??
    everyItemIn(catalog).flatMap((item) =>
      ("effects" in item ? item.effects : []).flatMap((e) => aimsOf(e, item.name)),
    );
  aims.set(catalog, all);
  const ids = partIdsOf(move);
  return all.filter(
    ({ id, by, moves }) => by !== move.name && ids.includes(id) && (!moves.length || moves.includes(move.slug)),
  );
}
