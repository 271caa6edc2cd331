import type { Chooser, Recipient } from "../content/consequence.ts";
import type { PlannedChange } from "../ledger/change.ts";
import type { ActorRef } from "../ref.ts";
import type { PickQuestion } from "../rolls/group.ts";
import { recipients } from "../rolls/recipients.ts";
import type { RollResult } from "../rolls/result.ts";
import type { RollSection } from "../rolls/roll.ts";
import type { IncomingHarm } from "../wounds/incoming.ts";

/** Where a consequence came from. */
export interface Cause {
  result: RollResult;
  section: RollSection;
  /** The id of the option that caused it, or "". */
  option: string;
}

/** What one kind of consequence does. */
export interface ConsequenceKind<C> {
  /** Changes to documents. `cardId` keeps one card's forward modifiers apart from another's. */
  changes?(consequence: C, cause: Cause, cardId: string): PlannedChange[];
  /** Harm, which changes nothing until it is accepted. */
  blows?(consequence: C, cause: Cause): IncomingHarm[];
  /** Further picks. They are asked while the roll is being read, so `cause.result` is only partly filled in. */
  questions?(consequence: C, cause: Cause, pickedBy: Chooser): PickQuestion[];
}

/** Only characters have experience, Hx, resources and modifiers. */
export const characterRecipients = (to: Recipient, { result }: Cause): ActorRef[] =>
  recipients(to, result.roll).filter(({ kind }) => kind === "pc");
