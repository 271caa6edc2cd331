import { int, list, oneOf, ref, text, union, type Value } from "../../util/shape.ts";
import { ROLL_STATS, SIZES, STATS } from "../stats.ts";
import { when } from "./condition.ts";
import { consequences } from "./consequence.ts";

/** Something that stands while its item is held, and its conditions hold. */
export const effect = union({
  /** Offers another stat in place of the move's own. */
  swap: { when, stat: oneOf(ROLL_STATS) },
  stat: { when, stat: oneOf(STATS), amount: int(1) },
  roll: { when, amount: int(1) },
  /** "base" counts in place of worn armor if it is better; "piercing" counts only against ap attacks. */
  armor: {
    when,
    amount: int(1),
    mode: oneOf(["add", "base", "piercing"]),
    who: oneOf(["self", "following"]),
  },
  harm: { when, amount: int(1) },
  /** Tags of the harm dealt. */
  tags: { when, add: list(text()), remove: list(text()) },
  /** Changes how many picks are made from the list with this id. */
  picks: { when, list: text(), amount: int(1) },
  /** Adds the options of this move's own `list` wherever picks are made from `into`. */
  options: { when, list: text(), into: text() },
  /** Puts this move's outcomes on another move's card, beside that move's or in their place. */
  results: { when, mode: oneOf(["add", "replace"]) },
  /** Adds to the help given, the hold earned, or the modifiers granted by a move. */
  boost: { when, of: oneOf(["help", "hold", "modifier"]), amount: int(1) },
  /** Fights as a gang of this size, with a weapon of at least this harm. */
  scale: { when, size: oneOf(SIZES, "small"), harm: int(0, 0) },
  /** Untouched by moves and weapons that have any of these tags. */
  immunity: { when, tags: list(text()) },
  /** Lends a move from the library. */
  grant: { when, move: ref("move") },
  /** The target of the consequences is whoever interfered, or is blamed for the debility. */
  react: { when, event: oneOf(["interfered", "debility"]), consequences },
  /** Hx for each segment: the victim's with a PC who harms them, or the healer's with a PC whom they heal. */
  bond: { when, through: oneOf(["harm", "healing"]), amount: int(1) },
  /** Moves from any theme, at creation. */
  extraMove: { when, amount: int(1, 1) },
  juggling: { when, amount: int(1) },
  /** A line on the card, for something that changes the story and no number. */
  note: { when, text: text() },
});

export type Effect = Value<typeof effect>;
export type EffectOf<T extends Effect["type"]> = Extract<Effect, { type: T }>;
export const effects = list(effect);
