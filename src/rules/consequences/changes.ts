import { planExperience, type PlannedChange } from "../ledger/change.ts";
import { consequencesOf, type RollResult } from "../rolls/result.ts";
import { phrase } from "../sum.ts";
import type { IncomingHarm } from "../wounds/incoming.ts";
import { trackOf, woundRules } from "../wounds/wounds.ts";
import { CONSEQUENCE_KINDS, consequenceKind } from "./kinds.ts";
import { withReactions } from "./reactions.ts";

/** The changes that a result's own consequences call for. */
export const changesOfResult = (result: RollResult, cardId: string): PlannedChange[] =>
  result.triggered.flatMap(
    ({ consequence, ...cause }) =>
      consequenceKind(consequence).changes?.(consequence, { result, ...cause }, cardId) ?? [],
  );

/** The changes that follow from a roll, apart from its blows. */
export function changesOfRoll(result: RollResult, cardId: string): PlannedChange[] {
  return [...withReactions(result).flatMap((one) => changesOfResult(one, cardId)), ...experienceForMiss(result)];
}

/** Where there are no highlights, a miss is worth one experience, unless the move has already given it. */
function experienceForMiss(result: RollResult): PlannedChange[] {
  const { roller, hitPoints, move } = result.roll;
  const { highlights } = woundRules({ wounds: trackOf(roller, hitPoints[0]?.max).kind });
  const missed = result.total !== null && result.tier === "miss" && !move.inverted;
  const given = consequencesOf(result, "experience").some(({ consequence }) => consequence.to !== "target");
  if (highlights || !missed || given || roller.kind !== "pc") return [];
  return [{ ...planExperience(roller, "miss", 1, ""), say: phrase("lesson", 1) }];
}

/** All the harm that a roll calls for, each key once. */
export function incomingHarmOf(rolled: RollResult): IncomingHarm[] {
  const order = Object.keys(CONSEQUENCE_KINDS);
  const all = withReactions(rolled).flatMap((result) =>
    result.triggered
      .toSorted((a, b) => order.indexOf(a.consequence.type) - order.indexOf(b.consequence.type))
      .flatMap(
        ({ consequence, ...cause }) => consequenceKind(consequence).blows?.(consequence, { result, ...cause }) ?? [],
      ),
  );
  return all.filter(({ key }, i) => all.findIndex((other) => other.key === key) === i);
}
