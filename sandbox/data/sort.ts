import { getProperty, type Data } from "./objects.ts";
import { allowOptions } from "./strict.ts";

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
  allowOptions("performIntegerSort", options, ["target", "siblings", "sortKey", "sortBefore"]);
  const { target = null, siblings = [], sortKey = "sort" } = options;
  const gap = 100_000;
  const of = (entry: T): number => Number(getProperty(entry, sortKey) ?? 0);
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
