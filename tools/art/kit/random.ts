let state = 0;

/** Restarts the numbers from a name, so that the same name always draws the same thing. */
export function seed(name: string): void {
  state = Array.from(name).reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 7);
}

function next(): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}

export const between = (low: number, high: number): number => low + next() * (high - low);

export const spread = (reach: number): number => between(-reach, reach);

export const chance = (odds: number): boolean => next() < odds;

/** An item of a list that wraps round at both ends. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items.at(index % items.length);
  if (item === undefined) throw new Error("The list is empty");
  return item;
}

export const pick = <T>(items: readonly T[]): T => nth(items, Math.floor(next() * items.length));

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A smooth random function between -1 and 1, with about one swell in each `length`. */
export function swell(length: number): (at: number) => number {
  const waves = [1, 1.7, 3.1].map((rate) => ({ rate: rate * between(0.8, 1.2), phase: between(0, 7) }));
  return (at) =>
    waves.reduce((sum, { rate, phase }) => sum + Math.sin((at / length) * 2 * Math.PI * rate + phase) / rate, 0) / 2;
}
