import type { Card } from "../cards/card.ts";

/** Whose moment a card was, by UUID. Help is part of someone else's. */
export function starOf(card: Card): string {
  if (card.undone) return "";
  if (card.type === "move") return card.revises || card.move.inverted ? "" : card.roller.uuid;
  return (card.type === "harm" && card.threats[0]?.from?.uuid) || "";
}

/** Those who have had the fewest moments. Nobody, while all have had the same. */
export function leastSeen<T extends { moments: number }>(cast: readonly T[]): T[] {
  const fewest = Math.min(...cast.map(({ moments }) => moments));
  const behind = cast.filter(({ moments }) => moments === fewest);
  return behind.length < cast.length ? behind : [];
}
