import { stableId } from "../../util/slug.ts";

/** The GM's moves, by family. Their names and advice are strings. */
export const GM_MOVES = {
  position: ["separate", "capture", "corner"],
  harm: ["harm", "trade"],
  warn: ["elsewhere", "coming"],
  possessions: ["take", "charge", "drawback"],
  choices: ["price", "opening", "reverse"],
} as const;

/** Picks by a seed, so that a card shows the same option each time it is drawn. */
export function drawnBy<T>(seed: string, options: readonly T[]): T | undefined {
  const id = stableId(seed);
  return options[(id.charCodeAt(0) * 127 + id.charCodeAt(1)) % options.length];
}

/** Three moves of different families. */
export function movesForMiss(seed: string): string[] {
  return Object.entries<readonly string[]>(GM_MOVES)
    .map(([family, moves]) => ({ rank: stableId(family, seed), move: drawnBy(`${seed}${family}`, moves) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, 3)
    .flatMap(({ move }) => move ?? []);
}
