import type { ItemState } from "../actors/items.ts";
import { followingFields } from "../followings/following.ts";
import { firstPicks, randomPicks } from "../followings/picks.ts";
import { pickWarnings, type Warning } from "../followings/warnings.ts";
import { parse, record } from "../../util/shape.ts";
import { type Ask, type Chance, type Choices, lacking } from "./asks.ts";
import type { Plan } from "./plan.ts";

/** Something that is still to be decided. */
export type Gap =
  { type: "picks"; ask: Ask; count: number } | { type: "following"; charter: ItemState<"charter">; warning: Warning };

export function gapsIn({ asks, charters, choices }: Plan): Gap[] {
  const picks = asks.map((ask) => ({ type: "picks", ask, count: lacking(ask, choices) }) as const);
  const followings = charters.flatMap((charter) =>
    pickWarnings(charter, parse(record(followingFields), choices.followings[charter.slug]))
      // A question of the story can be answered in play.
      .filter(({ id }) => id !== "unanswered")
      .map((warning): Gap => ({ type: "following", charter, warning })),
  );
  return [...picks.filter(({ count }) => count > 0), ...followings];
}

export function fillFollowings({ charters, choices }: Plan, chance?: Chance): Choices["followings"] {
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
