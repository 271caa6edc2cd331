import { type Character, XP_PER_IMPROVEMENT } from "./actors/character.ts";

/** The ways in which a table may play. */
export interface HouseRules {
  expedition: boolean;
  wounds: "sol" | "hp";
  xpPerImprovement: number;
  /** Falling to Hx −3 resets it to 0 and marks experience. */
  hxResetsLow: boolean;
  sufferHarm: boolean;
  debilities: boolean;
}

export const BY_THE_BOOK: HouseRules = {
  expedition: false,
  wounds: "sol",
  xpPerImprovement: XP_PER_IMPROVEMENT,
  hxResetsLow: false,
  sufferHarm: true,
  debilities: true,
};

/** A character never reaches the level after this one: their story ends or turns instead. */
export const LAST_LEVEL = 10;
const LEVEL_SURCHARGE = 7;

export function improvementCost({ level }: Pick<Character, "level">, house: HouseRules): number {
  return house.wounds === "hp" ? level + LEVEL_SURCHARGE : house.xpPerImprovement;
}

export const mayImprove = (character: Character, house: HouseRules): boolean =>
  character.xp.value >= improvementCost(character, house);
