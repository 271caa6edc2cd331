import { flag, int, oneOf, text, type Values } from "../../util/shape.ts";
import { itemFields, type Named } from "./item.ts";

export const JOB_KINDS = ["paying", "obligation"] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export const jobFields = {
  ...itemFields,
  kind: oneOf(JOB_KINDS),
  /** Paid with each profit. */
  barter: int(0, 0),
  profit: text(),
  catastrophe: text(),
  /** Its owner's own words: for whom, against whom, where. */
  detail: text(),
  /** On an owned copy: taken in play rather than at the start, and so worth 1 juggling. */
  addsJuggling: flag(),
};

export type Job = Named<Values<typeof jobFields>>;
