import { type ActorState, effectsOf, statSum } from "../actors/state.ts";
import { idOf, type ActorRef } from "../actors/ref.ts";
import { conditionsMet, conditionsPossible, type Situation } from "../conditions.ts";
import type { Move } from "../content/move.ts";
import { type RollStat, FORTUNE_NUMBERS, isOneOf, RESOURCES, STATS } from "../stats.ts";
import { best } from "../sum.ts";

/** Something that the move could add to its dice. */
export interface Candidate {
  addend: RollStat;
  value: number;
  /** The move that offers it in place of the usual one, if any. */
  swappedBy: string;
}

export interface Circumstances {
  target: ActorRef | undefined;
  /** Resources spent, or harm suffered. */
  spend: number;
  fortune: Partial<Record<(typeof FORTUNE_NUMBERS)[number], number>>;
  /** Whether the target is immune to a move with these tags. */
  wardsOff?: (tags: string[]) => boolean;
}

export const isSpent = (addend: RollStat | undefined): boolean => addend === "harm" || isOneOf(RESOURCES, addend);

export function valueOf(addend: RollStat, actorState: ActorState, { target, spend, fortune }: Circumstances): number {
  if (isOneOf(STATS, addend)) return statSum(actorState, addend).value;
  if (isOneOf(FORTUNE_NUMBERS, addend)) return fortune[addend] ?? 0;
  if (addend === "hx") return target ? (actorState.sheet.hx[idOf(target)]?.value ?? 0) : 0;
  return isSpent(addend) ? spend : 0;
}

/** The move's own stats that fit, then every swap that does. None means that no dice are rolled. */
export function candidatesFor(
  move: Move,
  actorState: ActorState,
  situation: Situation,
  now: Circumstances,
): Candidate[] {
  // A fact can call off the roll. Anything else that does not fit, such as an odd weapon, leaves the choice open.
  const possible = move.fixed ? [] : move.rolls.filter(({ when }) => conditionsPossible(when, situation, ["fact"]));
  if (!possible.length) return [];
  const fitting = possible.filter(({ when }) => conditionsMet(when, situation));
  const own = (fitting.length ? fitting : possible).map(({ stat }) => stat);

  const offers = [
    ...own.map((addend) => ({ addend, swappedBy: "" })),
    ...effectsOf(actorState, "swap", { ...situation, stat: own })
      .filter(({ source }) => !now.wardsOff?.(source.move?.tags ?? []))
      .map(({ source, effect }) => ({
        addend: effect.stat,
        swappedBy: source.name,
      })),
  ];
  return offers
    .filter(({ addend }, i) => offers.findIndex((offer) => offer.addend === addend) === i)
    .map((offer) => ({ ...offer, value: valueOf(offer.addend, actorState, now) }));
}

/** A move is never a penalty, so the best is the default; a highlighted stat breaks a tie. */
export function bestCandidate(
  candidates: readonly Candidate[],
  move: Move,
  actorState: ActorState,
): Candidate | undefined {
  return best(candidates, ({ addend, value }) => {
    const highlighted = isOneOf(STATS, addend) && actorState.sheet.stats[addend].highlighted;
    return (move.inverted ? -value : value) + (highlighted ? 0.5 : 0);
  });
}
