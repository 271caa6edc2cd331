import { unique } from "../../util/lists.ts";
import { parse } from "../../util/shape.ts";
import { slugify } from "../../util/slug.ts";
import type { ConsequenceOf } from "../content/consequence.ts";
import { picks, type Picks } from "../content/move.ts";
import { conditionsMet } from "../content/situation.ts";
import type { PickQuestion } from "../rolls/group.ts";
import { bonusesOn, type RollResult } from "../rolls/result.ts";
import type { RollSection } from "../rolls/roll.ts";
import { total } from "../sum.ts";
import type { ConsequenceKind } from "./kind.ts";

/** The question that an outcome's picks put on the card, with the roller's effects applied. */
export function questionFor(result: RollResult, section: RollSection, { lists, ...terms }: Picks): PickQuestion {
  const found = lists.flatMap((id) => section.lists.find((list) => list.id === id) ?? []);
  const more = unique(lists).flatMap((id) => bonusesOn(result, `picks.${id}`));
  return {
    ...terms,
    key: `${slugify(section.slug) || "move"}~${slugify(lists[0] ?? "")}`,
    label: found[0]?.label ?? "",
    term: "",
    count: Math.max(0, terms.count + total(more)),
    options: found.flatMap(({ options }) => options).filter(({ when }) => conditionsMet(when, result.situation)),
  };
}

export const PICK: ConsequenceKind<ConsequenceOf<"pick">> = {
  questions: ({ lists, count }, { result, section }, by) => [
    questionFor(result, section, parse(picks, { lists, count, by })),
  ],
};
