import type { Shelves } from "../../library/shelves.ts";
import { hasString, listed, t } from "../../platform/i18n.ts";
import type { Condition, Subject } from "../../rules/content/condition.ts";
import type { Move } from "../../rules/content/move.ts";

export interface Wording {
  shelves: Shelves;
  /** The move whose approaches and options the conditions may name. */
  move?: Pick<Move, "approaches" | "lists">;
}

function valueName(on: Subject, value: string, { shelves, move }: Wording): string {
  if (on === "move") return shelves.findMove(value)?.name ?? value;
  if (on === "approach") return move?.approaches.find(({ id }) => id === value)?.label ?? value;
  if (on === "picked")
    return move?.lists.flatMap(({ options }) => options).find(({ id }) => id === value)?.text ?? value;
  const key =
    { stat: `Addend.${value}`, result: `Result.${value}.range` }[on as string] ?? `Condition.value.${on}.${value}`;
  return hasString(key) ? t(key) : value;
}

/** Conditions as a clause, such as "against a PC, when in battle". */
export function conditionText(when: readonly Condition[], wording: Wording): string {
  return when
    .map(({ on, is, not }) => {
      const values = listed(
        is.map((value) => valueName(on, value, wording)),
        "disjunction",
      );
      return t(`Condition.${on}.${not ? "no" : "yes"}`, { values });
    })
    .join(", ");
}
