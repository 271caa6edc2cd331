import type { Consequence, ConsequenceOf } from "../content/consequence.ts";
import { bonusTo, type Effect, type EffectOf, type SumName } from "../content/effect.ts";
import { conditionsMet, type Situation } from "../content/situation.ts";
import type { Part } from "../sum.ts";
import type { PickGroup } from "./group.ts";
import type { MoveRoll, RollSection } from "./roll.ts";
import type { RollTotal } from "./total.ts";

/** A consequence that has come about, and what caused it. */
export interface TriggeredConsequence<C = Consequence> {
  consequence: C;
  section: RollSection;
  /** The id of the option that caused it, or "". */
  option: string;
}

/** What one move's section of a card says and asks. */
export interface CardPassage {
  section: RollSection;
  texts: string[];
  groups: PickGroup[];
}

/** What a roll comes to, given its dice, revisions and picks. `readRoll` works it out. */
export interface RollResult extends RollTotal {
  roll: MoveRoll;
  situation: Situation;
  passages: CardPassage[];
  groups: PickGroup[];
  triggered: TriggeredConsequence[];
}

/** The roller's effects of one type that apply to this card. */
export function effectsOn<T extends Effect["type"]>(
  { roll, situation }: RollResult,
  type: T,
  more: Situation = {},
): { source: string; effect: EffectOf<T> }[] {
  return roll.effects.filter(
    (held): held is typeof held & { effect: EffectOf<T> } =>
      held.effect.type === type && conditionsMet(held.effect.when, { ...situation, ...more }),
  );
}

/** The lines that the roller's effects add to a sum on this card. */
export function bonusesOn({ roll, situation }: RollResult, sum: SumName, more: Situation = {}): Part[] {
  return roll.effects.flatMap(({ source, effect }) =>
    bonusTo(sum, effect, source).filter(() => conditionsMet(effect.when, { ...situation, ...more })),
  );
}

export function consequencesOf<T extends Consequence["type"]>(
  { triggered }: RollResult,
  type: T,
): TriggeredConsequence<ConsequenceOf<T>>[] {
  return triggered.filter((one): one is TriggeredConsequence<ConsequenceOf<T>> => one.consequence.type === type);
}
