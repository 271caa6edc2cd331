import type { ItemState } from "../content/items.ts";
import { followingFields } from "../followings/following.ts";
import { firstPicks, randomPicks } from "../followings/picks.ts";
import { pickWarnings, type PickWarning } from "../followings/warnings.ts";
import { parse, record } from "../../util/shape.ts";
import { type Ask, type Chance, type PlanChoices, lacking } from "./asks.ts";
import type { ItemPlan } from "./plan.ts";

/** Something that is still to be decided. */
export type Gap =
  | { type: "picks"; ask: Ask; count: number }
  | { type: "following"; charter: ItemState<"charter">; warning: PickWarning };

export function gapsIn({ asks, charters, choices }: ItemPlan): Gap[] {
  const picks = asks.map((ask) => ({ type: "picks", ask, count: lacking(ask, choices) }) as const);
  const followings = charters.flatMap((charter) =>
    pickWarnings(charter, parse(record(followingFields), choices.followings[charter.slug]))
      // An option's free-text question can be answered later, in play.
      .filter(({ id }) => id !== "unanswered")
      .map((warning): Gap => ({ type: "following", charter, warning })),
  );
  return [...picks.filter(({ count }) => count > 0), ...followings];
}

export function fillFollowings({ charters, choices }: ItemPlan, chance?: Chance): PlanChoices["followings"] {
  const followings = { ...choices.followings };
  for (const charter of charters) {
    const given = followings[charter.slug] ?? {};
    followings[charter.slug] = {
      ...given,
      ...(chance ? randomPicks(charter, chance, given) : firstPicks(charter, given)),
    };
  }
  return followings;
}
