export interface Casualties {
  wounded: "none" | "few" | "many" | "most" | "most-badly" | "the-rest";
  dead: "none" | "couple" | "several" | "many" | "nearly-all";
  /** What it takes to keep the gang together. */
  holds: "always" | "any-leader" | "strong-or-present" | "strong-and-present" | "never";
}

/** A gang breaks at this harm, whoever leads it. */
export const GANG_HARM_MAX = 5;

const BROKEN: Casualties = { wounded: "the-rest", dead: "nearly-all", holds: "never" };

const BY_HARM: readonly Casualties[] = [
  { wounded: "none", dead: "none", holds: "always" },
  { wounded: "few", dead: "none", holds: "always" },
  { wounded: "many", dead: "couple", holds: "any-leader" },
  { wounded: "most", dead: "several", holds: "strong-or-present" },
  { wounded: "most-badly", dead: "many", holds: "strong-and-present" },
];

/** A gang's losses at this total harm. */
export function casualties(harm: number): Casualties {
  return BY_HARM[Math.max(0, harm)] ?? BROKEN;
}

/** Where a character is while their gang fights. */
export const STATIONS = ["leading", "ranks", "away"] as const;
export type Station = (typeof STATIONS)[number];

/** A character's share of the harm that their gang has just suffered. */
export function leaderShare(harm: number, station: Station): number {
  return Math.max(0, { leading: harm, ranks: harm - 1, away: 0 }[station]);
}
