import type { PlannedChange } from "../ledger/change.ts";
import type { Card, CardType } from "./card.ts";
import type { Sender } from "./intent.ts";

/** The rules of a card that several users fill in. */
export interface Checklist<T extends CardType> {
  /** The changes that follow from what has been filled in. */
  wants: (card: Card<T>, cardId: string) => PlannedChange[];
  /** Sets one entry, in place. Throws a Refusal if the sender has no right to it, or the value does not fit. */
  enter: (card: Card<T>, key: string, value: object, sender: Sender) => void;
}

export type Checklists = { [T in CardType]?: Checklist<T> };
