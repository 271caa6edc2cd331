import { hasString, listed, t } from "../../platform/i18n.ts";
import type { Condition, Subject } from "../../rules/content/condition.ts";
import type { Library } from "../../rules/content/library.ts";
import type { Move } from "../../rules/content/move.ts";

export interface Wording {
  library: Library;
  /** The move whose approaches and options the conditions may name. */
  move?: Pick<Move, "approaches" | "lists">;
  /** Weapon tags are those of the attack that is met, as they are for armor. */
  defending?: boolean;
}

/** The first that `find` gives in the move at hand or, since effects reach other moves' cards, in any other. */
export function inMoves(
  { library, move }: Wording,
  find: (move: NonNullable<Wording["move"]> & { name?: string }) => string | undefined,
): string | undefined {
  return (move && find(move)) || library.all("move").map(find).find(Boolean);
}

export function valueName(on: Subject, value: string, wording: Wording): string {
  const named = ({ id }: { id: string }): boolean => id === value;
  if (on === "move") return wording.library.findMove(value)?.name ?? value;
  if (on === "approach") return inMoves(wording, ({ approaches }) => approaches.find(named)?.label) ?? value;
  if (on === "picked")
    return inMoves(wording, ({ lists }) => lists.flatMap(({ options }) => options).find(named)?.text) ?? value;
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
      const subject = on === "weapon" && wording.defending ? "attack" : on;
      return t(`Condition.${subject}.${not ? "no" : "yes"}`, { values: values || "…" });
    })
    .join(", ");
}
