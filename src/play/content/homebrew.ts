import { isStale, refreshed } from "../../authoring/editor/refresh.ts";
import { isSystemItem, itemStateOf, refOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { createDocument, type GameActor, type GameItem } from "../../platform/documents.ts";
import { getSetting, setSetting } from "../../platform/settings.ts";
import { copyOf } from "../../rules/content/copies.ts";
import type { ItemState, ItemType } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { requireGm } from "../../rules/engine/actors.ts";
import { postRecord } from "../../rules/engine/cards/post.ts";
import { type PlannedChange, planSet } from "../../rules/ledger/change.ts";
import { phrase } from "../../rules/sum.ts";
import { type Data, isEqual } from "../../util/paths.ts";
import { must, Refusal } from "../../util/refusal.ts";
import { slugify } from "../../util/slug.ts";
import { world } from "../world.ts";

export const inWorld = ({ uuid }: Pick<ItemState, "uuid">): boolean => uuid.startsWith("Item.");

async function createInWorld(data: Data): Promise<GameItem> {
  requireGm(world);
  return must(await createDocument("Item", data), "vetoed");
}

/** The item that this one overrides, if any. */
export function originalOf(item: ItemState, library: Library): ItemState | undefined {
  const versions = library.versions(item.type, item.slug);
  return versions[versions.findIndex(({ uuid }) => uuid === item.uuid) - 1];
}

/** A slug made from the name that no item has yet, so that it overrides nothing. */
export function freeSlug(type: ItemType, name: string, library: Library): string {
  const stem = slugify(name) || type;
  let slug = stem;
  for (let n = 2; library.find(type, slug); n++) slug = `${stem}-${n}`;
  return slug;
}

export async function createContent(type: ItemType, name: string, system: Data = {}): Promise<GameItem> {
  if (!name.trim()) throw new Refusal("needsName");
  return createInWorld({ type, name, system: { ...system, slug: freeSlug(type, name, await loadLibrary()) } });
}

/** The world's own version of a compendium's item, made if there is none yet. */
export async function customise(original: ItemState): Promise<GameItem> {
  const current = (await loadLibrary()).find(original.type, original.slug);
  const existing = current && inWorld(current) && game.items.get(current.id);
  if (existing) return existing;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return createInWorld({ ...copyOf(original, { origin: "homebrew" }), ownership });
}

export function hideMove(slug: string, hidden: boolean): Promise<void> {
  const others = getSetting("hiddenMoves").filter((known) => known !== slug);
  return setSetting("hiddenMoves", hidden ? [...others, slug] : others);
}

/** An owned item that no longer matches the library's, and what it would become. */
export interface StaleCopy {
  actor: GameActor;
  document: GameItem;
  copy: ItemState;
  fresh: ItemState;
}

/** Checks an owned item by itself. For an item of the library, checks every copy that this user may change. */
export function staleCopies(item: GameItem, library: Library): StaleCopy[] {
  const { type, slug, uuid } = itemStateOf(item);
  const source = library.find(type, slug);
  if (!source || (!item.actor && source.uuid !== uuid) || item.actor?.pack) return [];
  const documents = item.actor
    ? [item]
    : game.actors.contents.flatMap((actor) => actor.items.contents.filter(isSystemItem));
  return documents.flatMap((document) => {
    const [actor, copy] = [document.actor, itemStateOf(document)];
    if (!actor || !document.isOwner || copy.slug !== slug || !isStale(copy, source)) return [];
    return { actor, document, copy, fresh: refreshed(copy, source) };
  });
}

/** Also posts a card for the GM, from which the refresh can be undone. `label` gives a field's name on that card. */
export async function refreshCopies(copies: readonly StaleCopy[], label: (field: string) => string): Promise<void> {
  const changes = copies.flatMap(({ actor, copy, fresh }): PlannedChange[] => {
    const was = copyOf(copy).system;
    const owner = { ...refOf(actor), uuid: copy.uuid };
    return Object.entries(copyOf(fresh).system)
      .filter(([field, value]) => !isEqual(was[field], value))
      .map(([field, value]) => planSet(owner, field, value, phrase("refreshed", 0, label(field))));
  });
  if (changes.length)
    await postRecord(world, null, phrase("refreshed", 0, copies[0]?.fresh.name), changes, { mode: "gm" });
  for (const { document, copy, fresh } of copies) {
    const { name, img } = fresh;
    if (name !== copy.name || img !== copy.img) await document.update({ name, img });
  }
}
