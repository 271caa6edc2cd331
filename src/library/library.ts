import { isSystemItem, itemStateOf } from "../data/read.ts";
import { isItem } from "../platform/documents.ts";
import { getSetting } from "../platform/settings.ts";
import type { ItemState } from "../rules/content/items.ts";
import { Library } from "../rules/content/library.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** World content wins over a module's, and a module's over ours. */
const RANKS: Record<string, number> = { system: 0, module: 1, world: 2 };

const packContents = new Map<string, Promise<ItemState[]>>();
let library: Promise<Library> | undefined;

function contentsOf(pack: Pack): Promise<ItemState[]> {
  let contents = packContents.get(pack.collection);
  if (!contents) {
    contents = pack
      .getDocuments()
      .then((items: unknown[]) => items.filter(isItem).filter(isSystemItem).map(itemStateOf));
    packContents.set(pack.collection, contents);
    contents.catch(() => invalidateLibrary(pack.collection));
  }
  return contents;
}

async function readLibrary(): Promise<Library> {
  const rank = (pack: Pack): number => RANKS[pack.metadata.packageType] ?? 0;
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.visible)
    .sort((a, b) => rank(a) - rank(b));
  const packed = await Promise.all(packs.map(contentsOf));
  return new Library(
    [...packed.flat(), ...game.items.filter(isSystemItem).map(itemStateOf)],
    getSetting("expedition"),
    getSetting("hiddenMoves"),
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
