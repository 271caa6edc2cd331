import type { PlannedChange } from "../ledger/change.ts";
import { blob, flag, int, list, map, maybe, oneOf, record, text, type Value } from "../../util/shape.ts";
import { STATS } from "../stats.ts";

export const takenShape = record({
  /** The improvement's id and the slug of the theme that lists it. The later options belong to no theme. */
  id: text(),
  theme: text(),
  text: text(),
  /** What was chosen, by name. */
  chosen: list(text()),
  /** Its place among the character's improvements. */
  order: int(0, 0),
  cost: int(0, 0),
  /** The changes that undo it once its card is gone or too old. */
  reversal: list(blob<PlannedChange>()),
});
export type TakenImprovement = Value<typeof takenShape>;

export const hxAnswersShape = record({
  /** The id of the round that they belong to. */
  round: text(),
  /** By the prompt's place in its list: the id of the character named. */
  tell: map(text()),
  hear: map(text()),
  ready: flag(),
  /** Whom they ask for a highlight, when several share their highest Hx. */
  asks: text(),
  /** By actor id: the stat that this character's player highlights for them. */
  highlights: map(oneOf(STATS)),
  gmHighlight: maybe(oneOf(STATS)),
});
export type HxAnswers = Value<typeof hxAnswersShape>;

/** What a character stores of their creation and their improvements. */
export const advancementFields = {
  /** The sheet no longer lists what is still to choose. */
  made: flag(),
  /** By the id of the card that took it. */
  improvements: map(takenShape),
  /** They took an apprentice at the last level, and gain no more. */
  mentor: flag(),
  hxAnswers: hxAnswersShape,
};
