import type { Data } from "../../../util/paths.ts";
import type { Part } from "../../sum.ts";

/** What a change has really done to a document. Its receipt stores this. */
export interface AppliedChange {
  /** The part of an amount that took effect. For a change with no amount, 1 or 0. */
  done: number;
  /** The value that it replaced. */
  before?: unknown;
  /** It could not be undone, because the value was spent or changed since. */
  spent?: boolean;
  /** The resets of Hx that it caused. */
  resets?: number;
}

/** The rules of one kind of change. Paths are below the document's `system`. */
export interface ChangeKind<C> {
  /** Edits `data` in place, from what `applied` says was done to the change or, if `live` is false, to no change. */
  apply(data: Data, change: C, live: boolean, applied: AppliedChange | undefined): AppliedChange;
  /** The change that cancels this one, given the data from before it. */
  inverse(change: C, before: Data): C;
  /** How a card words the inverse. Left out, it shows no line. */
  inverseLabel?(change: C, label: Part): Part;
  /** How a card words what was really done, where that can differ from what was planned. */
  doneLabel?(change: C, label: Part, done: number): Part;
  /** A revised change is first undone, and is not applied again if its value has been spent. */
  undoesFirst?: boolean;
  /** How much more the document has than the card plans, because some was spent before it could be taken back. */
  excess?(change: C, live: boolean, done: number): number;
  /** Names what it overwrites. Two changes that overwrite the same thing must be undone in order. */
  overwrites?(change: C, uuid: string): string;
}

export const negated = <C extends { amount: number }>(change: C): C => ({ ...change, amount: -change.amount });
