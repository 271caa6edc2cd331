import type { EffectOf } from "../content/effect.ts";
import { planExperience, type PlannedChange } from "../ledger/change.ts";
import type { ActorRef } from "../ref.ts";
import { consequencesOf, effectsOn, type RollResult, type TriggeredConsequence } from "../rolls/result.ts";
import { bareTarget } from "../rolls/roll.ts";
import { phrase } from "../sum.ts";
import type { IncomingHarm } from "../wounds/incoming.ts";
import { trackOf, woundRules } from "../wounds/wounds.ts";
import { CONSEQUENCE_KINDS, consequenceKind } from "./kinds.ts";

const changesOf = (
  result: RollResult,
  { consequence, ...cause }: TriggeredConsequence,
  cardId: string,
): PlannedChange[] => consequenceKind(consequence).changes?.(consequence, { result, ...cause }, cardId) ?? [];

/** The changes that follow from a roll, apart from its blows. */
export function changesOfRoll(result: RollResult, cardId: string): PlannedChange[] {
  const interferers = Object.values(result.roll.revisions).flatMap(({ kind, by }) =>
    kind === "interfere" && by ? by : [],
  );
  return [
    ...result.triggered.flatMap((triggered) => changesOf(result, triggered, cardId)),
    ...interferers.flatMap((other) => reactions(result, "interfered", other, cardId)),
    ...experienceForMiss(result),
  ];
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

/** The changes from the roller's `react` effects to an event, with `other` as their target. */
export function reactions(
  result: RollResult,
  event: EffectOf<"react">["event"],
  other: ActorRef,
  cardId: string,
): PlannedChange[] {
  const aimed = { ...result, roll: { ...result.roll, targets: [bareTarget(other)] } };
  return effectsOn(result, "react")
    .filter(({ effect }) => effect.event === event)
    .flatMap(({ source, effect }) => {
      const outcome = { results: [], when: [], text: "", picks: [], consequences: effect.consequences };
      const section = { name: source, slug: event, outcomes: [outcome], lists: [] };
      return effect.consequences.flatMap((consequence) =>
        changesOf(aimed, { consequence, section, option: "" }, cardId),
      );
    });
}

/** All the harm that a roll calls for, each key once. */
export function incomingHarmOf(result: RollResult): IncomingHarm[] {
  const order = Object.keys(CONSEQUENCE_KINDS);
  const all = result.triggered
    .toSorted((a, b) => order.indexOf(a.consequence.type) - order.indexOf(b.consequence.type))
    .flatMap(
      ({ consequence, ...cause }) => consequenceKind(consequence).blows?.(consequence, { result, ...cause }) ?? [],
    );
  return all.filter(({ key }, i) => all.findIndex((other) => other.key === key) === i);
}
