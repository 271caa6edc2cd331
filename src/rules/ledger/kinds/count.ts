import { numberAt, putAt } from "../../../util/paths.ts";
import { clamp } from "../../sum.ts";
import { type ChangeKind, negated } from "./kind.ts";

/** Adds to a number. */
export interface CountChange {
  type: "count";
  path: string;
  amount: number;
  /** A fall stops here, and a rise at `max`. */
  floor?: number;
  max?: number;
  /** Stopping at a limit is expected, and is not reported as a shortfall. */
  asFar?: boolean;
}

export const COUNT_CHANGE: ChangeKind<CountChange> = {
  apply(data, change, live, applied) {
    const amount = live ? change.amount : 0;
    const without = numberAt(data, change.path) - (applied?.done ?? 0);
    const floor = amount < 0 ? clamp(without, 0, change.floor ?? 0) : Math.min(0, change.floor ?? 0);
    const value = clamp(without + amount, floor, change.max ?? Infinity);
    putAt(data, change.path, value);
    return { done: value - without };
  },
  inverse: negated,
  inverseLabel: (_change, label) => negated(label),
  doneLabel: ({ asFar, amount }, label, done) =>
    asFar && label.amount === amount ? { ...label, amount: done } : label,
  excess: ({ asFar, amount }, live, done) => (asFar && live ? 0 : done - (live ? amount : 0)),
};
