import type { ChangeKind } from "./kind.ts";

/**
 * Settles what is owed at a path: it takes what is there, and lets the rest go. The ledger adds one itself, as when a
 * gain is undone after it was spent. Its outcome is the amount that stays spent.
 */
export interface ReclaimChange {
  type: "reclaim";
  path: string;
}

export const RECLAIM_CHANGE: ChangeKind<ReclaimChange> = {
  paths: ({ path }) => [path],
  apply(tally, { path }) {
    const { [path]: owed = 0, ...rest } = tally.owed;
    tally.owed = rest;
    return { done: owed + tally.add(path, -owed) };
  },
};
