import { asNewItem, freeSlug, hasStandInSlug, isUntouched } from "../../authoring/override/identity.ts";
import { inPlaceOf, PLACE_FIELDS } from "../../authoring/override/place.ts";
import { itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameItem, storedFlags, storedSystem } from "../../platform/documents.ts";
import { typeName } from "../../platform/i18n.ts";
import { copyOf } from "../../rules/content/copies.ts";
import type { ItemState } from "../../rules/content/items.ts";
import { inWorld, type Library } from "../../rules/content/library.ts";
import { type Data, isEqual } from "../../util/paths.ts";
import { slugFor } from "../../util/slug.ts";
import { followHidden, followSlug, isWritable, referrersOf } from "./references.ts";

/* Which slug an item gets when it is created or renamed. An item overrides whatever else has its slug. */

/** The slugs given out in each call of `createDocuments`, whose items are not in the library yet. */
const givenInBatch = new WeakMap<object, string[]>();

function takeFreeSlug({ type, name }: ItemState, library: Library, batch: object): string {
  const taken = givenInBatch.get(batch) ?? [];
  const slug = freeSlug(type, name, library, taken);
  givenInBatch.set(batch, [...taken, slug]);
  return slug;
}

/** A duplicate, or a stored item that arrives where its slug is in use. A compendium's first import is an override. */
function isCopy(document: GameItem, versions: readonly ItemState[]): boolean {
  const { id, pack, _stats } = document;
  const isBeside = (other: ItemState): boolean =>
    pack ? other.uuid.startsWith(`Compendium.${pack}.`) : inWorld(other);
  return versions.some((other) => other.uuid === _stats.duplicateSource || (isBeside(other) && other.id !== id));
}

/** A macro's override keeps the original's place in the game, in all that its data leaves unsaid. */
function placeLeftUnsaid(item: ItemState, stated: string[], library: Library): Data {
  const original = library.findMove(item.slug);
  if (item.type !== "move" || !original) return {};
  const carried = Object.entries(copyOf(inPlaceOf(item, original, library)).system);
  return Object.fromEntries(
    carried.filter(([field, value]) => !stated.includes(field) && !isEqual(value, Reflect.get(item, field))),
  );
}

/** The changes to the `system` of a new item, of which the caller has `stated` some fields. `batch` is the call's options. */
export async function identityOfNew(document: GameItem, stated: string[], batch: object): Promise<Data> {
  const item = itemStateOf(document);
  if (document.parent) return { slug: item.slug };

  if (!storedSystem(document).slug && isUntouched(item))
    return { slug: takeFreeSlug(item, await loadLibrary(), batch) };
  const { duplicateSource, compendiumSource, createdTime } = document._stats;
  if (duplicateSource || compendiumSource || createdTime) {
    const library = await loadLibrary();
    if (isCopy(document, library.versions(item.type, item.slug)))
      return copyOf(asNewItem(item, takeFreeSlug(item, library, batch))).system;
  }
  const isWhole = item.type !== "move" || PLACE_FIELDS.every((field) => stated.includes(field));
  return { ...(!isWhole && placeLeftUnsaid(item, stated, await loadLibrary())), slug: item.slug };
}

/** Renaming keeps the slug, unless that is a stand-in, or makes a blank item override another by accident. */
export async function slugAfterRename(document: GameItem, name: string): Promise<string | undefined> {
  const item = itemStateOf(document);
  const isStandIn = hasStandInSlug(item, typeName("Item", item.type));
  if (document.parent) return isStandIn ? slugFor(item.type, name) : undefined;
  if (storedFlags(document).tookPlace || item.slug === slugFor(item.type, name) || !(isStandIn || isUntouched(item)))
    return undefined;

  const library = await loadLibrary();
  const change = { type: item.type, from: item.slug, to: freeSlug(item.type, name, library) };
  // A blank item's override is an accident, but any other's may be meant.
  if (library.versions(item.type, item.slug).length > 1) return isUntouched(item) ? change.to : undefined;
  return isStandIn && (await referrersOf(change, library)).every(isWritable) ? change.to : undefined;
}

/** After a renaming has changed an item's slug, makes what named the item follow it. */
export async function followRename(document: GameItem, from: string): Promise<void> {
  const { type, slug: to } = itemStateOf(document);
  const library = await loadLibrary();
  if (library.versions(type, from).some(({ uuid }) => uuid !== document.uuid)) return;
  await followSlug({ type, from, to }, library);
  await followHidden({ type, from, to });
}
