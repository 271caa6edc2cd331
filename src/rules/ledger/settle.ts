import { type Data, isEqual } from "../../util/paths.ts";
import type { Part } from "../sum.ts";
import { type Change, changeKind, type PlannedChange } from "./change.ts";
import type { ItemChange } from "./kinds/item.ts";
import type { AppliedChange } from "./kinds/kind.ts";

/** What one planned change did. One that is no longer `live` is kept only if some of it could not be undone. */
export interface ReceiptEntry extends AppliedChange {
  key: string;
  who: string;
  change: Change;
  say: Part;
  cost: boolean;
  live: boolean;
}

/** One difference between what a card plans for a document and what its receipt says was done. */
export type PendingChange =
  { planned: PlannedChange; entry: ReceiptEntry | undefined } | { planned: undefined; entry: ReceiptEntry };

/**
 * An item cannot be created or deleted in the same write as its receipt, so an entry with nothing done is saved first.
 * If a later write fails, the card can then still be finished or undone.
 */
export function startedItemEntries(pending: readonly PendingChange[]): ReceiptEntry[] {
  return pending.flatMap(({ planned, entry }) => {
    if (entry || planned?.change.type !== "item") return [];
    const { key, who, change, say, cost = false } = planned;
    return { key, who, change, say, cost, live: true, done: 0 };
  });
}

const isOnlyStarted = ({ change, done }: ReceiptEntry): boolean => change.type === "item" && !done;

/** Changes to undo come first, newest first, so that two changes to one value unwind in order. */
export function pendingChanges(changes: readonly PlannedChange[], entries: readonly ReceiptEntry[]): PendingChange[] {
  const dropped = entries.filter((entry) => entry.live && !changes.some(({ key }) => key === entry.key));
  const unapplied = changes
    .map((planned) => ({ planned, entry: entries.find(({ key }) => key === planned.key) }))
    .filter(({ planned, entry }) => !entry?.live || isOnlyStarted(entry) || !isEqual(entry.change, planned.change));
  return [...dropped.toReversed().map((entry) => ({ planned: undefined, entry })), ...unapplied];
}

export interface Settled {
  data: Data;
  entries: ReceiptEntry[];
  /** Items to give (`owned`) or take before the data is saved. */
  items: ItemChange[];
}

/**
 * Makes the pending changes to a copy of the data, and records what each really did. It applies, revises and undoes.
 */
export function settle(source: Data, earlier: readonly ReceiptEntry[], pending: readonly PendingChange[]): Settled {
  const data = structuredClone(source);
  const entries = new Map(earlier.map((entry) => [entry.key, entry]));
  const items: ItemChange[] = [];
  for (const { planned, entry } of pending) {
    const live = planned !== undefined;
    const { key, who, change, say, cost = false } = planned ?? entry;
    const kind = changeKind(change);
    let applied: AppliedChange | undefined = entry;
    if (live && entry?.live && kind.undoesFirst)
      applied = changeKind(entry.change).apply(data, entry.change, false, entry);
    applied = kind.apply(data, change, live, applied);
    if (change.type === "item") items.push({ ...change, owned: change.owned === live });
    if (live || applied.done !== 0 || applied.spent)
      entries.set(key, { ...applied, key, who, change, say, cost, live });
    else entries.delete(key);
  }
  return { data, entries: [...entries.values()], items };
}

/** How much more the document has than the card plans, because some was spent before it could be taken back. */
export const overspent = ({ change, live, done }: ReceiptEntry): number =>
  changeKind(change).excess?.(change, live, done) ?? 0;

/** How a card words what an entry really did. */
export const doneLabel = ({ change, say, done }: ReceiptEntry): Part =>
  changeKind(change).doneLabel?.(change, say, done) ?? say;

/** Fills in the changes that follow from what another change really did, and drops those that come to nothing. */
export function withDependents(
  changes: readonly PlannedChange[],
  entriesOf: (uuid: string) => readonly ReceiptEntry[],
): PlannedChange[] {
  return changes.flatMap((planned) => {
    const { follows, change, say } = planned;
    if (!follows) return [planned];
    const done = entriesOf(follows.uuid).find(({ key }) => key === follows.key)?.done ?? 0;
    const amount = Math.trunc(done / (follows.per ?? 1)) * follows.times;
    if (!amount) return [];
    return ["amount" in change ? { ...planned, change: { ...change, amount }, say: { ...say, amount } } : planned];
  });
}
