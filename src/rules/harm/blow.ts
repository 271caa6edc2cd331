import { actorRefShape } from "../actors/ref.ts";
import { rollShape } from "../rolls/roll.ts";
import { flag, int, list, maybe, oneOf, record, text, type Value, type Values } from "../../util/shape.ts";
import { DEBILITIES, SIZES } from "../stats.ts";
import { partShape } from "../sum.ts";

/** Harm on its way to someone. */
const incomingHarmFields = {
  key: text(),
  from: maybe(actorRefShape),
  to: actorRefShape,
  /** The weapon, move or mishap. */
  cause: text(),
  harm: list(partShape),
  tags: list(text()),
  /** The tags of the move behind it, which a ward may stop. */
  moveTags: list(text()),
  /** The attacker's size; null where size makes no difference. */
  size: maybe(oneOf(SIZES)),
  /** What the victim's own picks add or take away. */
  guard: list(partShape),
  /** 1 for advantage on the damage, −1 for disadvantage. */
  advantage: int(0, -1, 1),
  extraDice: int(0, 0),
  /** The name of whoever halves it. */
  halvedBy: text(),
  /** A PC rolls Suffer Harm for it. */
  rolled: flag(true),
  /** It is left out unless someone asks for it. */
  spared: flag(),
};
export const incomingHarmShape = record(incomingHarmFields);
export type IncomingHarm = Values<typeof incomingHarmFields>;

/** What the GM or the victim has changed on a blow before taking it. */
export const blowEditsFields = {
  /** The attacker's harm, typed in. */
  harm: maybe(int(0, 0, 99)),
  /** Which of the attacker's weapons. */
  arm: text(),
  /** The armor and size of a foe who has no sheet. */
  armor: int(0, 0, 99),
  size: oneOf(SIZES),
  adjust: int(0, -99, 99),
  spared: maybe(flag()),
  /** These three belong to the expedition rules. */
  assistants: int(0, 0, 99),
  advantage: int(0, -1, 1),
  cover: int(0, 0, 2),
  /** Kept when a blow is taken back, so that taking it again is no second chance. */
  dice: list(int(1, 1, 12)),
};
export const blowEditsShape = record(blowEditsFields);
export type BlowEdits = Value<typeof blowEditsShape>;

/** A blow with the victim's side filled in. Once accepted, it stands whatever becomes of the roll behind it. */
export const blowShape = record({
  ...incomingHarmFields,
  victimSize: oneOf(SIZES),
  armor: list(partShape),
  immune: text(),
  adjust: int(),
  assistants: int(0, 0),
  /** Set under hit points, with the dice once they are thrown. The maximum of someone with no sheet is 0. */
  hp: maybe(record({ max: int(0, 0), dice: list(int(1, 1, 12)) })),
  /** The victim's harm before it or, under hit points, their damage. */
  before: int(0, 0),
  /** The debilities that the victim could take. */
  debilities: list(oneOf(DEBILITIES)),
  /** The Hx that each segment gives the victim with a PC who dealt it. */
  bond: int(),
  /** Who shares in it, if the victim is a gang. */
  leader: maybe(actorRefShape),
  /** A PC's side of it, with their Suffer Harm roll if they made one. */
  suffer: maybe(rollShape),
  debility: maybe(oneOf(DEBILITIES)),
  /** Whom the victim holds responsible for the debility, if not the attacker. */
  blame: text(),
  deathConfirmed: flag(),
});
export type Blow = Value<typeof blowShape>;
