import { LARGEST_AMOUNT } from "../../util/refusal.ts";
import { flag, int, list, map, maybe, oneOf, record, text, type Value } from "../../util/shape.ts";
import { actorRefShape } from "../ref.ts";
import { rollShape } from "../rolls/roll.ts";
import { DEBILITIES, SIZES } from "../stats.ts";
import { partShape } from "../sum.ts";
import { incomingHarmFields } from "../wounds/incoming.ts";
import type { WoundTrack } from "../wounds/track.ts";
import { trackOf } from "../wounds/wounds.ts";

/** What the GM or the victim has changed on a blow before taking it. */
export const blowEditsFields = {
  /** The attacker's harm, typed in. */
  harm: maybe(int(0, 0, LARGEST_AMOUNT)),
  /** The id of the attack that a foe strikes back with. */
  arm: text(),
  /** The armor and size of a foe who has no sheet. */
  armor: int(0, 0, LARGEST_AMOUNT),
  size: oneOf(SIZES),
  adjust: int(0, -LARGEST_AMOUNT, LARGEST_AMOUNT),
  spared: maybe(flag()),
  /** These three belong to the expedition rules. */
  assistants: int(0, 0, LARGEST_AMOUNT),
  advantage: int(0, -1, 1),
  cover: int(0, 0, 2),
  /** The victim's side has edited it or taken it back, so it no longer lands by itself. */
  byHand: flag(),
  /** Kept when a blow is taken back, so that accepting it again does not reroll them. */
  dice: list(int(1, 1, 12)),
};
export const blowEditsShape = record(blowEditsFields);
export type BlowEdits = Value<typeof blowEditsShape>;

/** A blow with the victim's side filled in. Once accepted it is stored whole, so revising the roll leaves it alone. */
export const blowShape = record({
  ...incomingHarmFields,
  victimSize: oneOf(SIZES),
  armor: list(partShape),
  immune: text(),
  adjust: int(),
  assistants: int(0, 0),
  /** Set under hit points, with the dice once they are thrown. The maximum of someone with no sheet is 0. */
  hp: maybe(record({ max: int(0, 0), dice: list(int(1, 1, 12)) })),
  /** The victim's harm or damage, and the debilities open to them, when it landed. `presentBlow` brings them up to date. */
  before: int(0, 0),
  debilities: list(oneOf(DEBILITIES)),
  /** The Hx that each segment gives the victim with a PC who dealt it. */
  bond: int(),
  /** The leader who takes a share of it, if the victim is a gang. */
  leader: maybe(actorRefShape),
  /** A PC's side of it, with their Suffer Harm roll if they made one. */
  suffer: maybe(rollShape),
  /** The forward modifiers that this roll used up, by id. */
  forwards: map(partShape),
  debility: maybe(oneOf(DEBILITIES)),
  /** The victim has said that they take no debility. They may still change their mind. */
  endured: flag(),
  /** Whom the victim holds responsible for the debility, if not the attacker. */
  blame: text(),
  deathConfirmed: flag(),
  /** A GM's client landed it with no click, and keeps it in step with its card. */
  unasked: flag(),
});
export type Blow = Value<typeof blowShape>;

export const trackOfBlow = ({ to, hp }: Blow): WoundTrack => trackOf(to, hp?.max);
