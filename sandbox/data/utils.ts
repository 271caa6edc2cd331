import { encodeChanges, ForcedDeletion, ForcedReplacement } from "./changes.ts";
import { Collection } from "./collection.ts";
import { generation, onlyIn } from "./generation.ts";
import * as objects from "./objects.ts";
import { type Data, deepClone, equals, expandObject, isEmpty, isPlain } from "./objects.ts";
import { randomID, splitUuid } from "./uuid.ts";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

function mergeInto(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  for (const [key, value] of Object.entries(other)) {
    const old = target[key];
    if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (options.performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
    else if (options.applyOperators && value instanceof ForcedDeletion) delete target[key];
    else if (options.applyOperators && value instanceof ForcedReplacement) target[key] = value.replacement;
    else if (recursive && isPlain(old) && isPlain(value)) mergeInto(old, value, options, insertValues);
    else if (key in target ? overwrite : insert)
      target[key] = isPlain(value) ? mergeInto({}, value, options, true) : value;
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  if ("performDeletions" in options) onlyIn(13, "mergeObject's performDeletions");
  if ("applyOperators" in options) onlyIn(14, "mergeObject's applyOperators");
  const changes = expandObject(other);
  encodeChanges(changes);
  const target = options.inplace === false ? deepClone(original) : original;
  if (Object.keys(target).some((key) => key.includes("."))) objects.refill(target, expandObject(target));
  return mergeInto(target, changes, options, options.insertKeys ?? true);
}

function diffObject(original: Data, other: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const old = original[key];
    if (isPlain(old) && isPlain(value)) {
      const inner = diffObject(old, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(old, value)) diff[key] = value;
  }
  return diff;
}

export function escapeHTML(value: unknown): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replace(/[&<>"']/g, (character) => entities[character] ?? character);
}

function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args: A): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

function isNewerVersion(a: string | number, b: string | number): boolean {
  return String(a).localeCompare(String(b), "en", { numeric: true }) > 0;
}

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

export function performIntegerSort<T extends object>(
  source: T,
  options: SortOptions<T> = {},
): { target: T; update: Data }[] {
  const { target = null, siblings = [], sortKey = "sort" } = options;
  const gap = 100_000;
  const of = (entry: T): number => Number(objects.getProperty(entry, sortKey) ?? 0);
  const ordered = siblings.toSorted((a, b) => of(a) - of(b));
  const before = options.sortBefore ?? of(source) > (target ? of(target) : 0);
  const found = target ? ordered.indexOf(target) : -1;
  const place = found < 0 ? (before ? 0 : ordered.length) : found + (before ? 0 : 1);
  const [low, high] = [ordered[place - 1], ordered[place]];
  const alone = (sort: number): { target: T; update: Data }[] => [{ target: source, update: { [sortKey]: sort } }];
  if (!low) return alone(high ? of(high) - gap : gap);
  if (!high) return alone(of(low) + gap);
  if (of(high) - of(low) > 1) return alone(Math.round((of(low) + of(high)) / 2));
  return ordered
    .toSpliced(place, 0, source)
    .map((entry, i) => ({ target: entry, update: { [sortKey]: (i + 1) * gap } }));
}

/** The members of `foundry.utils` that need neither a page nor a world. */
export function dataUtils(): Data {
  const { duplicate, flattenObject, getProperty, hasProperty, setProperty } = objects;
  return {
    Collection,
    debounce,
    deepClone,
    diffObject,
    duplicate,
    escapeHTML,
    expandObject,
    flattenObject,
    getProperty,
    hasProperty,
    isEmpty,
    isNewerVersion,
    mergeObject,
    performIntegerSort,
    randomID,
    setProperty,
    parseUuid: splitUuid,
    [generation() === 13 ? "objectsEqual" : "equals"]: equals,
  };
}
