import { int, record, text, type Value } from "../util/shape.ts";

/** One line of a sum. `label` is a user's own text. `term`, if set, is the key of a string that words the line. */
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

/** A line that is left out when it adds nothing. */
export const nonZero = (term: string, amount: number, label = ""): Part[] =>
  amount ? [phrase(term, amount, label)] : [];
