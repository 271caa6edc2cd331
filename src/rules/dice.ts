export const TIERS = ["miss", "partial", "full"] as const;
export type Tier = (typeof TIERS)[number];

export const ADVANCED_TOTAL = 12;
const FACES = [1, 2, 3, 4, 5, 6];

export function tierOf(total: number): Tier {
  if (total >= 10) return "full";
  return total >= 7 ? "partial" : "miss";
}

export function formulaFor(advantage: number): string {
  if (advantage === 0) return "2d6";
  return advantage > 0 ? "3d6kh2" : "3d6kl2";
}

/** The position of the die that advantage or disadvantage throws out, or -1. */
export function droppedDie(dice: readonly number[], advantage: number): number {
  return dice.length > 2 ? dice.indexOf(advantage > 0 ? Math.min(...dice) : Math.max(...dice)) : -1;
}

export function diceTotal(dice: readonly number[], advantage: number): number {
  const dropped = droppedDie(dice, advantage);
  return dice.reduce((sum, face, i) => (i === dropped ? sum : sum + face), 0);
}

/** How many of the equally likely throws give each result. */
export function odds(modifier: number, advantage = 0): Record<Tier, number> & { throws: number } {
  const pairs = FACES.flatMap((a) => FACES.map((b) => [a, b]));
  const throws = advantage === 0 ? pairs : pairs.flatMap((pair) => FACES.map((c) => [...pair, c]));
  const counts = { miss: 0, partial: 0, full: 0, throws: throws.length };
  for (const dice of throws) counts[tierOf(diceTotal(dice, advantage) + modifier)]++;
  return counts;
}

/** Advantage and disadvantage do not stack, and any of one cancels all of the other. */
export const netAdvantage = (sources: readonly number[]): number =>
  Number(sources.some((edge) => edge > 0)) - Number(sources.some((edge) => edge < 0));
