import { Refusal } from "../../util/refusal.ts";
import type { TakenImprovement } from "../actors/advancement.ts";
import type { Character } from "../actors/character.ts";
import type { ActorState } from "../actors/state.ts";
import { type ItemState, ofType } from "../content/items.ts";
import type { Library } from "../content/library.ts";
import type { Improvement } from "../content/theme.ts";
import type { Following } from "../followings/following.ts";
import type { HouseRules } from "../house.ts";
import type { ActorRef } from "../ref.ts";
import { STAT_MAX } from "../stats.ts";
import { woundRules } from "../wounds/wounds.ts";

/** A character never reaches the level after this one. They retire, take an apprentice or change theme instead. */
export const LAST_LEVEL = 10;
const LEVEL_SURCHARGE = 7;

export function improvementCost({ level }: Pick<Character, "level">, house: HouseRules): number {
  return woundRules(house).levels ? level + LEVEL_SURCHARGE : house.xpPerImprovement;
}

/** How many improvements open the later options. */
export const LATER_AFTER = 5;

/** Their texts are the strings "Improve.later.<id>". */
export const LATER: Improvement[] = [
  { type: "anyStat", id: "any-stat", text: "", cap: STAT_MAX },
  { type: "advance", id: "advance", text: "", count: 3 },
  { type: "advance", id: "advance-rest", text: "", count: 0 },
  { type: "retire", id: "retire", text: "" },
  { type: "secondCharacter", id: "second-character", text: "" },
  { type: "changeTheme", id: "change-theme", text: "" },
];

export const isEnding = ({ type }: Improvement): boolean => ["retire", "secondCharacter", "changeTheme"].includes(type);

export interface CharteredFollowing {
  ref: ActorRef;
  charter: ItemState<"charter">;
  following: Following;
}

/** All that decides which improvements a character is offered. */
export interface AdvancementContext {
  state: ActorState;
  led: CharteredFollowing[];
  library: Library;
  house: HouseRules;
}

export interface ImprovementOffer {
  /** Unique among a character's offers. */
  key: string;
  improvement: Improvement;
  /** The slug of the theme that lists it, or "" for a later option. */
  theme: string;
  taken: boolean;
  /** Why it is not open yet. */
  locked?: "later" | "lastLevel" | "advance";
}

export const isAtLastLevel = ({ level }: Character, house: HouseRules): boolean =>
  woundRules(house).levels && level >= LAST_LEVEL;

export const takenBy = ({ improvements }: Character): (TakenImprovement & { card: string })[] =>
  Object.entries(improvements)
    .map(([card, taken]) => ({ ...taken, card }))
    .sort((a, b) => a.order - b.order);

export function improvementOffers({ state, house }: AdvancementContext): ImprovementOffer[] {
  const taken = takenBy(state.sheet);
  const offer = (improvement: Improvement, theme: string): ImprovementOffer => ({
    key: `${theme}~${improvement.id}`,
    improvement,
    theme,
    taken: taken.some((known) => known.theme === theme && known.id === improvement.id),
  });
  const later = LATER.map((improvement) => offer(improvement, ""));
  if (isAtLastLevel(state.sheet, house)) return later.filter(({ improvement }) => isEnding(improvement));

  const lockOn = ({ improvement }: ImprovementOffer): ImprovementOffer["locked"] => {
    if (woundRules(house).levels && isEnding(improvement)) return "lastLevel";
    if (taken.length < LATER_AFTER) return "later";
    const takesRest = improvement.type === "advance" && !improvement.count;
    return takesRest && !state.sheet.advanced.length ? "advance" : undefined;
  };
  return [
    ...ofType(state.items, "theme").flatMap((theme) => theme.improvements.map((own) => offer(own, theme.slug))),
    ...later.map((option) => ({ ...option, locked: lockOn(option) })),
  ];
}

/** Why a character can take no improvement just now. */
export function objectionToImproving(name: string, character: Character, house: HouseRules): Refusal | undefined {
  const cost = improvementCost(character, house);
  if (character.status !== "play") return new Refusal("notInPlay", { name });
  if (character.mentor && woundRules(house).levels) return new Refusal("noMoreLevels", { name });
  return character.xp.value < cost ? new Refusal("tooLittleExperience", { name, cost }) : undefined;
}

export const mayImprove = (character: Character, house: HouseRules): boolean =>
  !objectionToImproving("", character, house);
