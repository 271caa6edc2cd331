import { flag, list, oneOf, record, text, type Value } from "../../util/shape.ts";

export const SUBJECTS = [
  /** The slug of the move being made, or of one that it plays as. */
  "move",
  /** A tag of the move being made. */
  "tag",
  /** The id of the way in which the move is made, such as "seducing". */
  "approach",
  /** What is added to the dice. */
  "stat",
  /** A tag of the weapon in use; for armor, of the attack that it meets. */
  "weapon",
  /** "naked", "fashion", "light", "heavy" or "metal". */
  "wearing",
  /** "pc", "npc" or "following", the last being one's own. */
  "target",
  /** A fact of the story in plain words, such as "in battle". It becomes a toggle on the sheet. */
  "fact",
  /** The id of an option picked on this card. */
  "picked",
  /** "miss", "partial", "full" or "advanced". */
  "result",
  /** The harm marked on the target, or on the roller when there is no target: "0" to "7". */
  "harm",
  /** The kind of following involved. */
  "following",
  /** How the target is, or the roller when there is no target: "dying", "out", "dead" and so on. */
  "health",
] as const;
export type Subject = (typeof SUBJECTS)[number];

/** Met when the subject is any of the values. A list of conditions is met when all of them are. */
export const condition = record({ on: oneOf(SUBJECTS), is: list(text()), not: flag() });
export type Condition = Value<typeof condition>;

export const when = list(condition);
