import { blowShape, blowEditsShape } from "../harm/blow.ts";
import { guardShape } from "../harm/guard.ts";
import type { PlannedChange } from "../ledger/change.ts";
import { blob, flag, int, list, map, text } from "../../util/shape.ts";

/** What every card that can change something stores. */
export const cardFields = {
  undone: flag(),
  /** The changes that were known when it was posted. Others follow from its picks and blows. */
  wants: list(blob<PlannedChange>()),
  /** The blows that have been accepted, and the edits to those that have not, by key. */
  blows: map(blowShape),
  drafts: map(blowEditsShape),
  /** What defenders have done to its blows, by the id of the card on which each spent their hold. */
  guards: map(guardShape),
  /** The UUID of everything that an earlier state of the card wanted to change, so that it can be taken back. */
  involved: list(text()),
  /** Counts its edits, so that whoever asked for one can tell when it has reached them. */
  edition: int(),
};
