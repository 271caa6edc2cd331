import { stableId } from "../../util/slug.ts";
import type { ReceiptEntry } from "./settle.ts";

export const RECEIPTS_KEPT = 60;

type StoredEntry = ReceiptEntry & { order: number };

/**
 * What one card has done to one document. Foundry merges objects but replaces arrays, so each entry is wrapped in an
 * array under its own key. If two clients settle a card at once, no entry is then a mix of both writes.
 */
export interface StoredReceipt {
  /** When its card was posted. */
  at: number;
  entries: Record<string, [StoredEntry]>;
}

/** A document's receipts, by card id. Those of cards posted up to `closed` have been dropped. */
export interface Ledger {
  receipts: Record<string, StoredReceipt>;
  closed: number;
}

const storedEntries = (receipt: StoredReceipt | undefined): StoredEntry[] =>
  Object.values(receipt?.entries ?? {}).flat();

/** Oldest first. */
export function entriesIn(receipt: StoredReceipt | undefined): ReceiptEntry[] {
  return storedEntries(receipt)
    .sort((a, b) => a.order - b.order)
    .map(({ order: _order, ...entry }) => entry);
}

/** An entry keeps its order number, so that one which has not changed is not written again. */
export function toStoredReceipt(
  at: number,
  entries: readonly ReceiptEntry[],
  earlier: StoredReceipt | undefined,
): StoredReceipt {
  const orders = new Map(storedEntries(earlier).map(({ key, order }) => [key, order]));
  let last = Math.max(0, ...[...orders.values()].filter(Boolean));
  const stored = entries.map((entry): [string, [StoredEntry]] => [
    stableId(entry.key),
    [{ ...entry, order: orders.get(entry.key) ?? ++last }],
  ]);
  return { at, entries: Object.fromEntries(stored) };
}

/** Skips any receipt with no `at`. One is left behind when a client edits a receipt just as another drops it. */
export function ledgerIn({ receipts = {}, closed = 0 }: Partial<Ledger>): Ledger {
  return { receipts: Object.fromEntries(Object.entries(receipts).filter(([, { at }]) => at !== undefined)), closed };
}

/**
 * Whether a card is too old to change the document. A lagging client can lower `closed`, so receipts are counted too.
 */
export function isClosed({ receipts, closed }: Ledger, cardId: string, at: number): boolean {
  if (cardId in receipts) return false;
  return at <= closed || Object.values(receipts).filter((receipt) => receipt.at >= at).length >= RECEIPTS_KEPT;
}

/** Adds or replaces a receipt, and drops the oldest beyond the limit. */
export function withReceipt(ledger: Ledger, cardId: string, receipt: StoredReceipt): Ledger {
  const newestFirst = Object.entries({ ...ledger.receipts, [cardId]: receipt }).sort(([, a], [, b]) => b.at - a.at);
  return {
    receipts: Object.fromEntries(newestFirst.slice(0, RECEIPTS_KEPT)),
    closed: Math.max(ledger.closed, newestFirst[RECEIPTS_KEPT]?.[1].at ?? 0),
  };
}
