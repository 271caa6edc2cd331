import { isSystemItem, itemStateOf } from "../data/read.ts";
import { allPacks, type AnyPack, documentsOrSkip } from "../platform/any-document.ts";
import { type GameItem, isItem, storedFlags, storedSystem } from "../platform/documents.ts";
import { orSkip } from "../platform/faults.ts";
import { getSetting } from "../platform/settings.ts";
import { checkAmounts } from "../rules/content/amounts.ts";
import { ITEM_FIELDS } from "../rules/content/fields.ts";
import type { ItemState, ItemType } from "../rules/content/items.ts";
import { Library } from "../rules/content/library.ts";
import { numberAt } from "../util/paths.ts";
import { type Fields, parse, record } from "../util/shape.ts";
import { knownOfItem } from "./access.ts";

/** World content wins over a module's, and a module's over ours. */
const RANKS: Record<string, number> = { system: 0, module: 1, world: 2 };

/** The wait before a compendium that would not load is asked for again. It doubles each time. */
const RETRY_MS = { first: 1000, longest: 60_000 };

const recoveryListeners: (() => void)[] = [];
const packContents = new Map<string, Promise<ItemState[]>>();
/** The items that this user may not read. The library holds them all the same, so that references work. */
const secrets = new WeakSet<ItemState>();
let library: Promise<Library> | undefined;

/** Foundry may hand over a compendium's items without insisting that they are valid, so each is checked here. */
function usableItems(items: GameItem[], pack?: AnyPack): ItemState[] {
  return items.filter(isSystemItem).flatMap((item) => {
    const read = (): ItemState => {
      checkAmounts(item.name, parse(record<Fields>(ITEM_FIELDS[item.type as ItemType]), storedSystem(item)));
      const state = itemStateOf(item);
      if (!knownOfItem(item).contents) secrets.add(state);
      return state;
    };
    return orSkip({ kind: "item", id: item.uuid, name: pack ? `${pack.title}: ${item.name}` : item.name }, read) ?? [];
  });
}

function retryLater(pack: AnyPack, delayMs: number): void {
  const retry = async (): Promise<void> => {
    if (!(await documentsOrSkip(pack))) return retryLater(pack, Math.min(2 * delayMs, RETRY_MS.longest));
    invalidateLibrary(pack.collection);
    for (const listener of recoveryListeners) listener();
  };
  setTimeout(() => void retry(), delayMs);
}

/** The listener runs when a compendium that was left out has loaded after all. */
export function onLibraryRecovery(listener: () => void): void {
  recoveryListeners.push(listener);
}

async function readPack(pack: AnyPack): Promise<ItemState[]> {
  const documents: unknown[] | undefined = await documentsOrSkip(pack);
  if (!documents) retryLater(pack, RETRY_MS.first);
  return usableItems(documents?.filter(isItem) ?? [], pack);
}

function contentsOf(pack: AnyPack): Promise<ItemState[]> {
  const contents = packContents.get(pack.collection) ?? readPack(pack);
  packContents.set(pack.collection, contents);
  return contents;
}

/** Of two world items with one slug, the higher wins: the newer, or the one that was last put in the other's place. */
export const precedenceOf = (item: GameItem): number =>
  numberAt(storedFlags(item), "precedence") || (item._stats.createdTime ?? 0);

async function readLibrary(): Promise<Library> {
  const rank = (pack: AnyPack): number => RANKS[pack.metadata.packageType] ?? 0;
  const packs = allPacks()
    .filter((pack) => pack.documentName === "Item" && pack.visible)
    .sort((a, b) => rank(a) - rank(b));
  const packed = await Promise.all(packs.map(contentsOf));
  return new Library(
    [...packed.flat(), ...usableItems(game.items.contents.toSorted((a, b) => precedenceOf(a) - precedenceOf(b)))],
    getSetting("expedition"),
    getSetting("hiddenMoves"),
    (item) => !secrets.has(item),
  );
}

/** Read on first use, and again after content changes. */
export function loadLibrary(): Promise<Library> {
  return (library ??= readLibrary());
}

/** Call when an item changes: in the world, or in the compendium with this id. */
export function invalidateLibrary(pack?: string | null): void {
  if (pack) packContents.delete(pack);
  library = undefined;
}
