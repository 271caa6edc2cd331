import { diff3Merge } from "node-diff3";
import { matchEntries } from "./entry-keys.ts";
import { isEqual } from "./paths.ts";
import { isObject } from "./shape.ts";

/* Three-way merges: `first` and `second` were each made by editing `base`. */

export type TextMerge = (base: string, first: string, second: string) => string;

/** Merges texts that `split` cuts into pieces. `both` joins the two versions of a passage that both have changed. */
export const mergingBy =
  (split: (text: string) => string[], both: (first: string[], second: string[]) => string[]): TextMerge =>
  (base, first, second) => {
    if (first === base || first === second) return second;
    if (second === base) return first;
    return diff3Merge(split(first), split(base), split(second))
      .flatMap(({ ok, conflict }) => (conflict ? both(conflict.a, conflict.b) : ok))
      .join("");
  };

const mergeSpaced = mergingBy(
  (text) => ` ${text}`.match(/\s+\S+/g) ?? [],
  (first, second) => (first.every((word, i) => word === second[i]) ? second : [...first, ...second]),
);

/** For plain text. The result is trimmed. */
export const mergeWords: TextMerge = (base, first, second) => mergeSpaced(base, first, second).trim();

/** What to keep of a value that both have changed. */
type Resolve = (base: unknown, first: unknown, second: unknown) => unknown;

function mergeLists(base: unknown[], first: unknown[], second: unknown[], resolve: Resolve): unknown[] {
  const [inFirst, inSecond] = [matchEntries(base, first), matchEntries(base, second)];
  // `place` is the entry's index in `first`, or -1.
  const rows = second.flatMap((entry, at) => {
    const i = inSecond.indexOf(at);
    const place = inFirst[i] ?? first.findIndex((other, j) => !inFirst.includes(j) && isEqual(other, entry));
    if (i < 0) return { place, entry };
    if (place >= 0) return { place, entry: mergeData(base[i], first[place], entry, resolve) };
    return isEqual(base[i], entry) ? [] : { place, entry: resolve(base[i], undefined, entry) };
  });

  const reordered = inFirst.filter((place) => place >= 0).some((place, i, all) => place < (all[i - 1] ?? 0));
  const sorted = rows.filter(({ place }) => place >= 0).toSorted((a, b) => a.place - b.place);
  const merged = reordered ? rows.map((row) => (row.place < 0 ? row : (sorted.shift() ?? row))) : rows;

  for (const [place, entry] of first.entries()) {
    const i = inFirst.indexOf(place);
    if (merged.some((row) => row.place === place) || (i >= 0 && isEqual(base[i], entry))) continue;
    const kept = i < 0 ? entry : resolve(base[i], entry, undefined);
    const after = merged.findLastIndex((row) => row.place >= 0 && row.place < place);
    if (kept !== undefined) merged.splice(after + 1, 0, { place, entry: kept });
  }
  return merged.map(({ entry }) => entry);
}

/** Merges plain data field by field, and lists entry by entry. Undefined stands for an entry that was removed. */
export function mergeData(base: unknown, first: unknown, second: unknown, resolve: Resolve): unknown {
  if (isEqual(first, base) || isEqual(first, second)) return second;
  if (isEqual(second, base)) return first;
  if (Array.isArray(base) && Array.isArray(first) && Array.isArray(second))
    return mergeLists(base, first, second, resolve);
  // The variants of a union have different fields, which must not be mixed.
  if (!isObject(base) || !isObject(first) || !isObject(second) || first.type !== base.type || second.type !== base.type)
    return resolve(base, first, second);
  return Object.fromEntries(
    Object.keys({ ...first, ...second })
      .map((key) => [key, mergeData(base[key], first[key], second[key], resolve)])
      .filter(([, value]) => value !== undefined),
  );
}
