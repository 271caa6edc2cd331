import { type Figure, standing, statSum } from "../actors/figure.ts";
import { idOf, type Party } from "../actors/party.ts";
import { holds, mayHold, type Situation } from "../conditions.ts";
import type { Move } from "../content/move.ts";
import { type Addend, FORTUNE_NUMBERS, isOneOf, RESOURCES, STATS } from "../stats.ts";
import { best } from "../sum.ts";

/** Something that the move could add to its dice. */
export interface Candidate {
  addend: Addend;
  value: number;
  /** The move that offers it in place of the usual one, if any. */
  swappedBy: string;
}

export interface Circumstances {
  target: Party | undefined;
  /** Resources spent, or harm suffered. */
  spend: number;
  fortune: Partial<Record<(typeof FORTUNE_NUMBERS)[number], number>>;
  /** Whether the target is immune to a move with these tags. */
  wardsOff?: (tags: string[]) => boolean;
}

export const isSpent = (addend: Addend | undefined): boolean => addend === "harm" || isOneOf(RESOURCES, addend);

export function valueOf(addend: Addend, figure: Figure, { target, spend, fortune }: Circumstances): number {
  if (isOneOf(STATS, addend)) return statSum(figure, addend).value;
  if (isOneOf(FORTUNE_NUMBERS, addend)) return fortune[addend] ?? 0;
  if (addend === "hx") return target ? (figure.sheet.hx[idOf(target)]?.value ?? 0) : 0;
  return isSpent(addend) ? spend : 0;
}

/** The move's own stats that fit, then every swap that does. None means that no dice are rolled. */
export function candidatesFor(move: Move, figure: Figure, situation: Situation, now: Circumstances): Candidate[] {
  // A fact can call off the roll. Anything else that does not fit, such as an odd weapon, leaves the choice open.
  const possible = move.fixed ? [] : move.rolls.filter(({ when }) => mayHold(when, situation, ["fact"]));
  if (!possible.length) return [];
  const fitting = possible.filter(({ when }) => holds(when, situation));
  const own = (fitting.length ? fitting : possible).map(({ stat }) => stat);

  const offers = [
    ...own.map((addend) => ({ addend, swappedBy: "" })),
    ...standing(figure, "swap", { ...situation, stat: own })
      .filter(({ source }) => !now.wardsOff?.(source.move?.tags ?? []))
      .map(({ source, effect }) => ({
        addend: effect.stat,
        swappedBy: source.name,
      })),
  ];
  return offers
    .filter(({ addend }, i) => offers.findIndex((offer) => offer.addend === addend) === i)
    .map((offer) => ({ ...offer, value: valueOf(offer.addend, figure, now) }));
}

/** A move is never a penalty, so the best is the default; a highlighted stat breaks a tie. */
export function bestCandidate(candidates: readonly Candidate[], move: Move, figure: Figure): Candidate | undefined {
  return best(candidates, ({ addend, value }) => {
    const highlighted = isOneOf(STATS, addend) && figure.sheet.stats[addend].highlighted;
    return (move.inverted ? -value : value) + (highlighted ? 0.5 : 0);
  });
}
