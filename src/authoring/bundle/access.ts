import { isCommonMove } from "../../rules/content/move.ts";
import { asItem, catalogOf, findInFamilies, type ItemCatalog } from "../check/catalog.ts";
import { conditionSubjectOf } from "../check/references.ts";
import { type BundleEntry, type BundleNote, slugOf } from "./format.ts";
import { referencesOf } from "./references.ts";

/** In a compendium there is no Limited: players read all of it, or none. */
export const isHidden = ({ players }: BundleEntry): boolean => !!players && players !== "observer";

export const shownNote = ({ name }: BundleEntry): BundleNote => ({ reason: "shown", details: { name } });

/**
 * The hidden items that a module can keep from players, whose clients cannot load a hidden compendium. They must be able
 * to load common moves, overrides of the system's content, and all that the items which they can see bring or offer.
 */
export function keptFromPlayers(documents: readonly BundleEntry[], shipped: ItemCatalog): Set<BundleEntry> {
  const items = documents.filter(asItem);
  const isInForce = (entry: BundleEntry): boolean => {
    const item = asItem(entry);
    return !!item && (!!shipped.find(item.type, item.slug) || (item.type === "move" && isCommonMove(item)));
  };
  const catalog = catalogOf(items);
  const bySlug = new Map(items.map((entry) => [`${entry.type}:${slugOf(entry)}`, entry]));
  const shown = new Set(items.filter((entry) => !isHidden(entry) || isInForce(entry)));
  for (const entry of shown) {
    for (const { node, families, slug } of referencesOf(entry)) {
      const isMention = node.key === "owner" || node.trail[1] === "needs" || conditionSubjectOf(node);
      const found = !isMention && findInFamilies(families, slug, catalog);
      const needed = found && bySlug.get(`${found.type}:${found.slug}`);
      if (needed) shown.add(needed);
    }
  }
  return new Set(items.filter((entry) => !shown.has(entry)));
}
