import type { Part } from "../sum.ts";
import { adjust, type Trace } from "./adjust.ts";
import type { Change, PlannedChange } from "./change.ts";
import { type Data, isEqual } from "../../util/paths.ts";

/** What one want did. One that is no longer `live` is kept only while some of it could not be taken back. */
export interface ReceiptEntry extends Trace {
  key: string;
  who: string;
  change: Change;
  say: Part;
  cost: boolean;
  live: boolean;
}

export interface Receipt {
  /** When its card was posted. */
  at: number;
  entries: ReceiptEntry[];
}

/** A document's receipts, by card id. Cards posted up to `closed` have lost theirs. */
export interface Ledger<R = Receipt> {
  receipts: Record<string, R>;
  closed: number;
}

export const RECEIPTS_KEPT = 60;

/** One difference between what a card wants of a document and what it has done there. */
export type PendingChange =
  { want: PlannedChange; entry: ReceiptEntry | undefined } | { want: undefined; entry: ReceiptEntry };

const isBegun = ({ change, done }: ReceiptEntry): boolean => change.type === "item" && !done;

/**
 * An item cannot come or go in the same write as its receipt, so it is noted beforehand. Should the rest fail,
 * the card can still be finished, or undone.
 */
export function beginnings(steps: readonly PendingChange[]): ReceiptEntry[] {
  return steps.flatMap(({ want, entry }) => {
    if (entry || want?.change.type !== "item") return [];
    const { key, who, change, say, cost = false } = want;
    return { key, who, change, say, cost, live: true, done: 0 };
  });
}

/** Taking back comes first, newest first, so that two changes to one value nest properly. */
export function pendingChanges(wants: readonly PlannedChange[], entries: readonly ReceiptEntry[]): PendingChange[] {
  const unwanted = entries.filter((entry) => entry.live && !wants.some(({ key }) => key === entry.key));
  const unmet = wants
    .map((want) => ({ want, entry: entries.find(({ key }) => key === want.key) }))
    .filter(({ want, entry }) => !entry?.live || isBegun(entry) || !isEqual(entry.change, want.change));
  return [...unwanted.toReversed().map((entry) => ({ want: undefined, entry })), ...unmet];
}

export interface Settled {
  data: Data;
  entries: ReceiptEntry[];
  /** Items to give (`owned`) or take before the data is saved. */
  items: Extract<Change, { type: "item" }>[];
}

/** Applying, revising and undoing are all this: take the steps, and note what each really did. */
export function settle(source: Data, earlier: readonly ReceiptEntry[], steps: readonly PendingChange[]): Settled {
  const data = structuredClone(source);
  const entries = new Map(earlier.map((entry) => [entry.key, entry]));
  const items: Settled["items"] = [];

  for (const step of steps) {
    const live = step.want !== undefined;
    const { key, who, change, say, cost = false } = step.want ?? step.entry;
    let trace: Trace | undefined = step.entry;
    // A value that has been spent since is not handed out again merely because the card changed its mind.
    if (live && step.entry?.live && change.type === "set") trace = adjust(data, step.entry.change, false, trace);
    trace = adjust(data, change, live, trace);
    if (change.type === "item") items.push({ ...change, owned: change.owned === live });

    if (live || trace.done !== 0 || trace.spent) entries.set(key, { ...trace, key, who, change, say, cost, live });
    else entries.delete(key);
  }
  return { data, entries: [...entries.values()], items };
}

/** By how much the document has more than the card wants, because it was spent before it could be taken back. */
export function overspent({ change, live, done }: ReceiptEntry): number {
  if (change.type !== "count" && change.type !== "hold") return 0;
  if (change.type === "count" && change.asFar && live) return 0;
  return done - (live ? change.amount : 0);
}

/** `closed` can be set back by a client that was behind, so a full ledger speaks for itself as well. */
export function isClosed({ receipts, closed }: Ledger<{ at: number }>, cardId: string, at: number): boolean {
  if (cardId in receipts) return false;
  return at <= closed || Object.values(receipts).filter((receipt) => receipt.at >= at).length >= RECEIPTS_KEPT;
}

/** Files a receipt, and lets the oldest go. */
export function withReceipt<R extends { at: number }>(ledger: Ledger<R>, cardId: string, receipt: R): Ledger<R> {
  const newestFirst = Object.entries({ ...ledger.receipts, [cardId]: receipt }).sort(([, a], [, b]) => b.at - a.at);
  return {
    receipts: Object.fromEntries(newestFirst.slice(0, RECEIPTS_KEPT)),
    closed: Math.max(ledger.closed, newestFirst[RECEIPTS_KEPT]?.[1].at ?? 0),
  };
}

/** Fills in the wants whose amount follows from what another really did. */
export function withDependents(
  wants: readonly PlannedChange[],
  entriesOf: (uuid: string) => readonly ReceiptEntry[],
): PlannedChange[] {
  return wants.flatMap((want) => {
    const { follows, change } = want;
    if (!follows) return [want];
    const done = entriesOf(follows.uuid).find(({ key }) => key === follows.key)?.done ?? 0;
    const amount = Math.trunc(done / (follows.per ?? 1)) * follows.times;
    if (!amount) return [];
    return ["amount" in change ? { ...want, change: { ...change, amount }, say: { ...want.say, amount } } : want];
  });
}
