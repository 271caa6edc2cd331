import { isEqual } from "./paths.ts";
import { isObject } from "./shape.ts";

/**
 * Where each entry of `before` is in `after`, or -1 if it was removed. Equal entries are matched first, wherever they
 * have moved. An entry that is left over counts as edited if an unmatched one stands in its place.
 */
export function matchEntries(before: readonly unknown[], after: readonly unknown[]): number[] {
  const places = before.map((entry, i) => (before.length === after.length && isEqual(entry, after[i]) ? i : -1));
  const isFree = (place: number): boolean => place < after.length && !places.includes(place);
  for (const [i, entry] of before.entries()) {
    if (places[i] === -1) places[i] = after.findIndex((other, place) => isFree(place) && isEqual(entry, other));
  }
  let next = 0;
  for (const [i, place] of places.entries()) {
    if (place >= 0) next = place + 1;
    else if (isFree(next)) places[i] = next++;
  }
  return places;
}

/** The path in `after` of what was at `path` in `before`. Undefined if it was in an entry that has been removed. */
export function followPath(before: unknown, after: unknown, path: string): string | undefined {
  const [key = "", ...rest] = path.split(".");
  const place = Array.isArray(before) && key in before ? matchEntries(before, listOf(after))[Number(key)] : undefined;
  if (place === -1) return undefined;
  const moved = String(place ?? key);
  if (!rest.length) return moved;
  const inner = followPath(partOf(before, key), partOf(after, moved), rest.join("."));
  return inner && `${moved}.${inner}`;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const partOf = (value: unknown, key: string): unknown => (isObject(value) ? value[key] : listOf(value)[Number(key)]);

/**
 * Lasting keys for values in lists whose entries have no ids. An index will not do: if an entry is removed while a
 * user types in a later one, their text would be saved to its neighbour.
 */
export class EntryKeys {
  #data: unknown;
  #count = 0;
  readonly #keys = new Map<string, string>();

  /** `others` are more maps by path, whose keys are to move with the entries. */
  constructor(private readonly others: Map<string, unknown>[] = []) {}

  /** Call with the present data before asking for a key or a path. */
  follow(data: unknown): this {
    if (isEqual(this.#data, data)) return this;
    for (const byPath of [this.#keys, ...this.others]) {
      const held = [...byPath];
      byPath.clear();
      for (const [path, value] of held) {
        const moved = followPath(this.#data, data, path);
        if (moved !== undefined) byPath.set(moved, value);
      }
    }
    this.#data = structuredClone(data);
    return this;
  }

  keyOf(path: string): string {
    const key = this.#keys.get(path) ?? `k${++this.#count}`;
    this.#keys.set(path, key);
    return key;
  }

  /** Undefined if its entry has been removed. */
  pathOf(key: string): string | undefined {
    return [...this.#keys].find(([, known]) => known === key)?.[0];
  }
}
