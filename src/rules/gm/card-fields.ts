import { actorRefShape } from "../actors/ref.ts";
import { cardFields } from "../cards/fields.ts";
import { flag, int, list, map, maybe, oneOf, record, text, type Value } from "../../util/shape.ts";
import { STATS } from "../stats.ts";

/** One character's line of a session's checklist. */
export const seatShape = record({
  who: actorRefShape,
  absent: flag(),
  /** Their Hx, by actor id, and their highlights, as both stood when they sat down. */
  hx: map(int()),
  highlighted: list(oneOf(STATS)),
  /** The highlights picked on this card, by the player they know best and by the GM. */
  friend: maybe(oneOf(STATS)),
  gm: maybe(oneOf(STATS)),
  /** The id of the character who now knows them better. */
  names: text(),
});
export type Seat = Value<typeof seatShape>;

export const PHASES = ["start", "end"] as const;
export type Phase = (typeof PHASES)[number];

export const TABLE_CARD_FIELDS = {
  /** The start or the end of a game session. */
  session: {
    ...cardFields,
    phase: oneOf(PHASES),
    number: int(1, 1),
    /** By actor id. */
    seats: map(seatShape),
    highlights: flag(),
    /** The move by which each names another for Hx, which is answered on this card. */
    bond: maybe(record({ slug: text(), trigger: text(), amount: int(1) })),
    /** The GM has stopped waiting for answers. */
    finished: flag(),
  },
  /** The GM asks some characters for a roll. */
  request: {
    ...cardFields,
    /** A move's slug, or a stat. */
    move: text(),
    name: text(),
    img: text(),
    note: text(),
    asked: list(actorRefShape),
    /** Those who share the result of a move made for the party. */
    travellers: list(actorRefShape),
  },
};
