import { stableId } from "../../../util/slug.ts";
import { type PlannedChange, type StatedChange, withAmount } from "../../ledger/change.ts";
import { type ActorHistory, closedStep, findStep } from "../../ledger/history.ts";
import { doneBy } from "../../ledger/receipt.ts";
import type { Part } from "../../sum.ts";
import type { CardDoc } from "../documents.ts";

/* Under the setting `offerMarks`. Only the actor's ledger records that an offer was taken, so no card is edited. */

/** Experience or Hx that waits for its owner's click. */
export interface OfferedMark {
  uuid: string;
  stated: StatedChange;
  /** What taking it would do. */
  say: Part;
  /** Stands for the offer. A button carries it, to tell if the card has changed under it. */
  terms: string;
}

const isMark = ({ change }: StatedChange): boolean =>
  change.type === "hx" || (change.type === "count" && change.path === "xp.value" && change.amount > 0);

/** Whether this change is only offered, and has not been taken. `planned` are all the card's changes to the actor. */
export function isOnOffer(
  history: ActorHistory,
  { id, card }: Pick<CardDoc, "id" | "card">,
  planned: readonly PlannedChange[],
  stated: StatedChange,
): boolean {
  if (!card.pace.includes("offerMarks") || !isMark(stated)) return false;
  // A record is what someone asked for outright, such as +1 Hx. Only what follows from that comes unasked.
  if (card.type === "record" && !planned.some(({ key, follows }) => key === stated.key && follows)) return false;
  const step = findStep(history.steps, id, stated.key);
  return (!step || !!step.off) && closedStep(history, id, stated.key) === undefined;
}

/** Undefined if it follows another change, and comes to nothing so far. */
export function offeredMark(
  history: ActorHistory,
  cardId: string,
  uuid: string,
  stated: StatedChange,
): OfferedMark | undefined {
  const due = stated.follows ? withAmount(stated, doneBy(history, cardId, stated.follows.key)) : stated;
  return due && { uuid, stated, say: due.say, terms: stableId(uuid, JSON.stringify(due)) };
}
