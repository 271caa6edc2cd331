import { stableId } from "../../util/slug.ts";
import type { ReceiptEntry, Ledger } from "./settle.ts";

/**
 * A receipt as it is stored. Foundry merges objects and replaces arrays, so each entry is a list of one under a key of
 * its own. When two clients settle one card at once, each entry is then saved whole, with the value that it vouches
 * for, and leaves the others alone.
 */
export interface Filed {
  at: number;
  entries: Record<string, [ReceiptEntry & { order: number }]>;
}

const linesOf = (filed: Filed | undefined): (ReceiptEntry & { order: number })[] =>
  Object.values(filed?.entries ?? {}).flat();

/** Oldest first. */
export function entriesIn(filed: Filed | undefined): ReceiptEntry[] {
  return linesOf(filed)
    .sort((a, b) => a.order - b.order)
    .map(({ order: _order, ...entry }) => entry);
}

/** An entry keeps its place, so that one which has not changed is not written again. */
export function filed(at: number, entries: readonly ReceiptEntry[], earlier: Filed | undefined): Filed {
  const places = new Map(linesOf(earlier).map(({ key, order }) => [key, order]));
  let last = Math.max(0, ...[...places.values()].filter(Boolean));
  const lines = entries.map((entry): [string, Filed["entries"][string]] => [
    stableId(entry.key),
    [{ ...entry, order: places.get(entry.key) ?? ++last }],
  ]);
  return { at, entries: Object.fromEntries(lines) };
}

/** Leaves out the scrap that remains when one client writes to a receipt just as another lets it go. */
export function ledgerIn({ receipts = {}, closed = 0 }: Partial<Ledger<Filed>>): Ledger<Filed> {
  return { receipts: Object.fromEntries(Object.entries(receipts).filter(([, { at }]) => at !== undefined)), closed };
}
