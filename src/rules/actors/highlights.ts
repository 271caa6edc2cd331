import { type PlannedChange, planSet } from "../ledger/change.ts";
import type { ActorRef } from "../ref.ts";
import { type Stat, STATS } from "../stats.ts";
import { phrase } from "../sum.ts";
import type { Character } from "./character.ts";

/** Each character has two highlighted stats: one picked by the player whom they know best, and one by the GM. */
export const HIGHLIGHTERS = ["friend", "gm"] as const;
export type Highlighter = (typeof HIGHLIGHTERS)[number];
export type Highlights = Record<Highlighter, Stat | null>;

/** In the order of `HIGHLIGHTERS`, as far as it is known which is the GM's. */
export function highlightedIn({ stats, gmHighlight }: Character): Stat[] {
  const others = STATS.filter((stat) => stats[stat].highlighted && stat !== gmHighlight);
  return gmHighlight && stats[gmHighlight].highlighted ? others.toSpliced(1, 0, gmHighlight) : others;
}

/** Records which is the GM's, so that each later pick replaces its picker's own. */
export const planGmHighlight = (who: ActorRef, { gm }: Highlights): PlannedChange =>
  planSet(who, "gmHighlight", gm, phrase(""));

/** All who share the highest Hx. */
export function bestKnown<T>(others: readonly T[], hxWith: (other: T) => number): T[] {
  const highest = Math.max(...others.map(hxWith));
  return others.filter((other) => hxWith(other) === highest);
}

/** The two must differ, so the GM's gives way. One that is not picked is filled from `kept`. */
export function resolveHighlights(picked: Highlights, kept: readonly Stat[] = []): Highlights {
  const spare = (taken: Stat | null, first: number): Stat | null =>
    [kept[first], kept[1 - first]].find((stat) => stat && stat !== taken) ?? null;
  const friend = picked.friend ?? spare(picked.gm, 0);
  return { friend, gm: picked.gm && picked.gm !== friend ? picked.gm : spare(friend, 1) };
}

/**
 * Replaces the highlights. With `listed`, the card has a line for each of the new ones, even one that was on before.
 */
export function planHighlights(who: ActorRef, before: Stat[], after: Highlights, listed: boolean): PlannedChange[] {
  return STATS.flatMap((stat) => {
    const on = Object.values(after).includes(stat);
    if (on === before.includes(stat) && !(on && listed)) return [];
    return planSet(who, `stats.${stat}.highlighted`, on, phrase(on && listed ? `highlight.${stat}` : ""));
  });
}
