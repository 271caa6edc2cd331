import type { Character } from "../actors/character.ts";
import type { ActorRef } from "../actors/ref.ts";
import type { Card } from "../cards/card.ts";
import type { Move } from "../content/move.ts";
import { STATS } from "../stats.ts";
import { total } from "../sum.ts";
import type { Phase, Seat } from "./card-fields.ts";

export function seatFor(who: ActorRef, { hx, stats }: Character, absent = false): Seat {
  return {
    who,
    absent,
    hx: Object.fromEntries(Object.entries(hx).map(([id, { value }]) => [id, value])),
    highlighted: STATS.filter((stat) => stats[stat].highlighted),
    friend: null,
    gm: null,
    names: "",
  };
}

const OCCASIONS: Record<Phase, Move["occasion"][]> = { start: ["session-start"], end: ["session-end", "downtime"] };

/** Whether the checklist gives this move a button. */
export const isDue = (move: Move, { phase, bond }: Pick<Card<"session">, "phase" | "bond">): boolean =>
  OCCASIONS[phase].includes(move.occasion) && move.slug !== bond?.slug;

/** A closing move that does nothing but give Hx to whoever is named needs no card of its own. */
export function bondIn(moves: readonly Move[]): Card<"session">["bond"] {
  for (const { slug, trigger, occasion, target, rolls, outcomes, cost, playsAs } of moves) {
    const all = outcomes.flatMap(({ consequences }) => consequences);
    const gains = all.flatMap((c) => (c.type === "hx" && c.to === "target" && !c.when.length ? c : []));
    const plain = outcomes.every(({ results, when, picks }) => !results.length && !when.length && !picks.length);
    const names = occasion === "session-end" && target === "pc" && !rolls.length && !cost && !playsAs;
    if (names && plain && gains.length && gains.length === all.length) return { slug, trigger, amount: total(gains) };
  }
  return null;
}
