import type { Pool } from "../../held.ts";
import type { ChangeKind } from "./kind.ts";

/** Adds hold to a pool, or spends it. */
export interface HoldChange {
  type: "hold";
  id: string;
  pool: Pool;
  amount: number;
  /** The id of the option that it is spent on. */
  option?: string;
}

export const HOLD_CHANGE: ChangeKind<HoldChange> = {
  paths: ({ id }) => [`hold.${id}.amount`],
  apply(tally, { id, pool, amount, option }) {
    const path = `hold.${id}`;
    const held = tally.get(path) as Pool | undefined;
    if (amount > 0) {
      // A gain sets the pool's terms, such as 1+1.
      tally.set(path, { ...pool, amount: (held?.amount ?? 0) + amount, used: held?.used ?? [] });
      return { done: amount };
    }
    if (held && option !== undefined) tally.set(`${path}.used`, [...held.used, option]);
    return { done: tally.take(`${path}.amount`, -amount) };
  },
};
