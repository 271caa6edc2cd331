import { int, record, text, type Value } from "../util/shape.ts";

/** One line of a sum. `label` is a name as its owner wrote it; `term`, if set, names a phrase to put it in. */
export const partShape = record({ label: text(), amount: int(), term: text() });
export type Part = Value<typeof partShape>;

export interface Sum {
  value: number;
  parts: Part[];
}

export const part = (label: string, amount: number): Part => ({ label, amount, term: "" });
export const phrase = (term: string, amount = 0, label = ""): Part => ({ label, amount, term });
export const total = (parts: readonly { amount: number }[]): number => parts.reduce((sum, p) => sum + p.amount, 0);
export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
export const unique = <T>(values: readonly T[]): T[] => [...new Set(values)];

/** The first of those with the highest score. */
export function best<T>(values: readonly T[], score: (value: T) => number): T | undefined {
  return values.reduce<T | undefined>((top, v) => (top === undefined || score(v) > score(top) ? v : top), undefined);
}
