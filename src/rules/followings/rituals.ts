import type { Option } from "../content/move.ts";
import type { Composed } from "../rolls/compose.ts";
import { flag, list, record, text, type Value } from "../../util/shape.ts";

export const ritualCondition = record({
  /** The id of the move's option, or "" for one of the GM's own. */
  option: text(),
  text: text(),
  detail: text(),
  /** An alternative to the condition before it, and not a further demand. */
  or: flag(),
  met: flag(),
});
export type RitualCondition = Value<typeof ritualCondition>;

/** A project. It has no conditions until the GM sets them. */
export const ritual = record({
  aim: text(),
  /** The slug and the name of the move that began it. */
  move: text(),
  label: text(),
  conditions: list(ritualCondition),
  done: flag(),
});
export type Ritual = Value<typeof ritual>;

export interface RitualTerms {
  /** The most conditions that the GM should set. */
  count: number;
  options: Option[];
}

/** A ritual is any move that is made with a following, rolls nothing, and leaves its picks to the GM. */
export function ritualTerms({ following, rolls, fixed, sections }: Composed): RitualTerms | undefined {
  if (!following || rolls.length || fixed) return undefined;
  for (const { outcomes, lists } of sections) {
    const picks = outcomes.flatMap((outcome) => outcome.picks).find(({ by }) => by === "gm");
    const options = lists.filter(({ id }) => picks?.lists.includes(id)).flatMap((found) => found.options);
    if (picks && options.length) return { count: picks.count, options };
  }
  return undefined;
}

/** The conditions in groups of alternatives. Each group must be satisfied, and any one of its members will do. */
export function demandsOf<T extends Pick<RitualCondition, "or">>(conditions: readonly T[]): T[][] {
  const demands: T[][] = [];
  for (const condition of conditions) {
    const last = demands.at(-1);
    if (condition.or && last) last.push(condition);
    else demands.push([condition]);
  }
  return demands;
}

export function ritualState({ conditions, done }: Ritual): "asked" | "working" | "ready" | "done" {
  if (done) return "done";
  if (!conditions.length) return "asked";
  return demandsOf(conditions).every((demand) => demand.some(({ met }) => met)) ? "ready" : "working";
}
