import { type Data, numberAt, putAt, valueAt } from "../../../util/paths.ts";
import { isObject } from "../../../util/shape.ts";
import type { Pool } from "../../held.ts";
import { type ChangeKind, negated } from "./kind.ts";

/** Adds hold to a pool, or spends it. */
export interface HoldChange {
  type: "hold";
  id: string;
  pool: Pool;
  amount: number;
  /** The id of the option that it is spent on. */
  option?: string;
}

/** The options that a pool has been spent on, with this change's own added or removed. */
function usedAfter({ option }: HoldChange, amount: number, pool: Data | undefined): unknown[] {
  const used: unknown[] = Array.isArray(pool?.used) ? pool.used : [];
  if (option === undefined) return used;
  return [...used.filter((id) => id !== option), ...(amount ? [option] : [])];
}

export const HOLD_CHANGE: ChangeKind<HoldChange> = {
  apply(data, change, live, applied) {
    const amount = live ? change.amount : 0;
    const path = `hold.${change.id}`;
    const current = valueAt(data, path);
    const before = applied ? applied.before : structuredClone(current);
    const without = numberAt(data, `${path}.amount`) - (applied?.done ?? 0);
    const left = Math.max(0, without + amount);
    // A gain sets the pool's terms, such as 1+1. A spend or an undo keeps the earlier ones.
    const terms = amount > 0 ? change.pool : ([before, current].find(isObject) ?? change.pool);
    const used = usedAfter(change, amount, [current, before].find(isObject));
    putAt(data, path, left > 0 ? { ...terms, amount: left, used } : undefined);
    return { done: left - without, before };
  },
  inverse: negated,
  excess: ({ amount }, live, done) => done - (live ? amount : 0),
};
