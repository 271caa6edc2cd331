import { type ItemState, ofType } from "../actors/items.ts";
import type { Character } from "../actors/character.ts";
import type { ActorState } from "../actors/state.ts";
import type { ActorRef } from "../actors/ref.ts";
import type { Improvement } from "../content/theme.ts";
import type { Following } from "../followings/following.ts";
import { type HouseRules, LAST_LEVEL } from "../house.ts";
import { STAT_MAX } from "../stats.ts";
import type { Catalog } from "./asks.ts";
import type { Taken } from "./fields.ts";

/** How many improvements open the later options. */
export const LATER_AFTER = 5;

/** The interface words these, by their ids. */
export const LATER: Improvement[] = [
  { type: "anyStat", id: "any-stat", text: "", cap: STAT_MAX },
  { type: "advance", id: "advance", text: "", count: 3 },
  { type: "advance", id: "advance-rest", text: "", count: 0 },
  { type: "retire", id: "retire", text: "" },
  { type: "secondCharacter", id: "second-character", text: "" },
  { type: "changeTheme", id: "change-theme", text: "" },
];

export const isEnding = ({ type }: Improvement): boolean => ["retire", "secondCharacter", "changeTheme"].includes(type);

export interface Led {
  party: ActorRef;
  charter: ItemState<"charter">;
  following: Following;
}

/** A character who may improve, and all that bears on it. */
export interface AdvancementContext {
  actorState: ActorState;
  led: Led[];
  catalog: Catalog;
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
  house.wounds === "hp" && level >= LAST_LEVEL;

export const takenBy = ({ improvements }: Character): (Taken & { card: string })[] =>
  Object.entries(improvements)
    .map(([card, taken]) => ({ ...taken, card }))
    .sort((a, b) => a.order - b.order);

export function offersFor({ actorState, house }: AdvancementContext): ImprovementOffer[] {
  const taken = takenBy(actorState.sheet);
  const offer = (improvement: Improvement, theme: string): ImprovementOffer => ({
    key: `${theme}~${improvement.id}`,
    improvement,
    theme,
    taken: taken.some((known) => known.theme === theme && known.id === improvement.id),
  });
  const later = LATER.map((improvement) => offer(improvement, ""));
  if (isAtLastLevel(actorState.sheet, house)) return later.filter(({ improvement }) => isEnding(improvement));

  const lockOn = ({ improvement }: ImprovementOffer): ImprovementOffer["locked"] => {
    if (house.wounds === "hp" && isEnding(improvement)) return "lastLevel";
    if (taken.length < LATER_AFTER) return "later";
    const takesRest = improvement.type === "advance" && !improvement.count;
    return takesRest && !actorState.sheet.advanced.length ? "advance" : undefined;
  };
  return [
    ...ofType(actorState.ownedItems, "theme").flatMap((theme) =>
      theme.improvements.map((own) => offer(own, theme.slug)),
    ),
    ...later.map((option) => ({ ...option, locked: lockOn(option) })),
  ];
}

/** A later improvement that changed what this one did, and so must be undone first. */
export function builtOn(taken: Taken, character: Character): Taken | undefined {
  const touched = ({ reversal }: Taken): string[] =>
    reversal.flatMap(({ uuid, change }) =>
      change.type === "item" ? change.id : change.type === "set" ? `${uuid} ${change.path}` : [],
    );
  const own = touched(taken);
  return takenBy(character).findLast((next) => next.order > taken.order && touched(next).some((t) => own.includes(t)));
}
