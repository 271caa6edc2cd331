import { itemStateOf, isSystemItem } from "../data/read.ts";
import type { GameItem } from "../platform/documents.ts";
import { SETTINGS } from "../platform/settings.ts";
import { type ItemState, CARRIED, type ItemType } from "../rules/actors/items.ts";
import { COMMON_CATEGORIES, type Move } from "../rules/content/move.ts";
import type { MoveLibrary } from "../rules/rolls/repertoire.ts";
import { isOneOf } from "../rules/stats.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** All the content that this user can reach, by type and slug. */
export class Library implements MoveLibrary {
  readonly #items = new Map<string, ItemState>();
  readonly #replaced = new Map<string, ItemState[]>();
  readonly common: ItemState<"move">[];

  /** Later items take the place of earlier ones with the same slug. */
  constructor(items: readonly ItemState[], expedition = false, hidden: readonly string[] = []) {
    const places = new Map<string, number>();
    for (const item of items) {
      const key = shelfKey(item.type, item.slug);
      const earlier = this.#items.get(key);
      if (earlier) this.#replaced.set(key, [...(this.#replaced.get(key) ?? []), earlier]);
      this.#items.set(key, item);
      if (!places.has(key)) places.set(key, item.uuid.startsWith("Compendium.") ? item.sort : Number.MAX_SAFE_INTEGER);
    }
    // A house rule keeps the place of the move that it replaces, and a new move goes last.
    const place = ({ slug }: Move): number => places.get(shelfKey("move", slug)) ?? 0;
    this.common = this.all("move")
      .filter(({ category }) => isOneOf(COMMON_CATEGORIES, category) || (expedition && category === "expedition"))
      .filter(({ slug }) => !hidden.includes(slug))
      .sort((a, b) => place(a) - place(b));
  }

  /** Any of "weapon", "armor" and "gear" finds an item of all three. */
  find<T extends ItemType>(
    type: T,
    slug: string,
  ): ItemState<T extends (typeof CARRIED)[number] ? (typeof CARRIED)[number] : T> | undefined;
  find(type: ItemType, slug: string): ItemState | undefined {
    return this.#items.get(shelfKey(type, slug));
  }

  all<T extends ItemType>(type: T): ItemState<T>[];
  all(type: ItemType): ItemState[] {
    return [...this.#items.values()].filter((item) => item.type === type);
  }

  /** Every item with this slug, from the original to the one in force. */
  versions(type: ItemType, slug: string): ItemState[] {
    const key = shelfKey(type, slug);
    const current = this.#items.get(key);
    return current ? [...(this.#replaced.get(key) ?? []), current] : [];
  }

  readonly findMove = (slug: string): ItemState<"move"> | undefined => this.find("move", slug);

  /** The common move that the system calls for on this occasion. */
  moveFor(occasion: Move["occasion"]): ItemState<"move"> | undefined {
    return this.common.findLast((move) => move.occasion === occasion);
  }
}

const shelfKey = (type: string, slug: string): string => `${isOneOf(CARRIED, type) ? "gear" : type}:${slug}`;

/** World content wins over a module's, and a module's over ours. */
const RANKS: Record<string, number> = { system: 0, module: 1, world: 2 };

const packContents = new Map<string, Promise<ItemState[]>>();
let library: Promise<Library> | undefined;

function contentsOf(pack: Pack): Promise<ItemState[]> {
  let contents = packContents.get(pack.collection);
  if (!contents) {
    contents = pack.getDocuments().then((items) => (items as GameItem[]).filter(isSystemItem).map(itemStateOf));
    packContents.set(pack.collection, contents);
    contents.catch(() => forget(pack.collection));
  }
  return contents;
}

async function stock(): Promise<Library> {
  const rank = (pack: Pack): number => RANKS[pack.metadata.packageType] ?? 0;
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.visible)
    .sort((a, b) => rank(a) - rank(b));
  const packed = await Promise.all(packs.map(contentsOf));
  return new Library(
    [...packed.flat(), ...game.items.filter(isSystemItem).map(itemStateOf)],
    SETTINGS.expedition.get(),
    SETTINGS.hiddenMoves.get(),
  );
}

/** Read on first use, and again after content changes. */
export function loadLibrary(): Promise<Library> {
  return (library ??= stock());
}

/** Call when an item changes in the world or, with its id, in a compendium. */
export function forget(pack?: string | null): void {
  if (pack) packContents.delete(pack);
  library = undefined;
}
