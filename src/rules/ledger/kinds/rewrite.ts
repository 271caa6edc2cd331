import { type ChangeKind, UNMET } from "./kind.ts";

/**
 * Replaces a field of an item that the ledger does not keep, such as its text. Only Foundry's server can sanitise that,
 * so the history records the change and `engine/rewrites.ts` writes it.
 */
export interface RewriteChange {
  type: "rewrite";
  path: string;
  value: unknown;
  before: unknown;
}

export const REWRITE_CHANGE: ChangeKind<RewriteChange> = {
  paths: ({ path }) => [path],
  apply: (tally, { path }) => (tally.reaches(path) ? { done: 1 } : UNMET),
};
