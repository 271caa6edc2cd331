import type { EffectOf } from "../content/effect.ts";
import { conditionsMet } from "../content/situation.ts";
import type { ActorRef } from "../ref.ts";
import { targetSituation } from "../rolls/plan.ts";
import type { RollResult } from "../rolls/result.ts";
import { bareTarget } from "../rolls/roll.ts";

/**
 * The roller's reactions to an event, as a result of their own whose target is `other`. Every rule that reads a result's
 * consequences can then read theirs.
 */
export function reactionTo(result: RollResult, event: EffectOf<"react">["event"], other: ActorRef): RollResult {
  const target = bareTarget(other);
  const situation = { ...result.situation, target: targetSituation(target).target };
  const triggered = result.roll.effects.flatMap(({ source, move, effect }) => {
    if (effect.type !== "react" || effect.event !== event || !conditionsMet(effect.when, situation)) return [];
    const outcome = { results: [], when: [], text: "", picks: [], consequences: effect.consequences };
    const section = { name: source, slug: move || event, outcomes: [outcome], lists: [] };
    // The option keeps apart the blows of two sources, and those that answer two people.
    const option = `${source} ${other.uuid}`;
    return effect.consequences
      .filter(({ when }) => conditionsMet(when, situation))
      .map((consequence) => ({ consequence, section, option }));
  });
  // With no revisions, nothing reacts to it in turn.
  return { ...result, situation, triggered, roll: { ...result.roll, targets: [target], revisions: {} } };
}

/** A roll's result, and then the roller's reaction to each who has interfered with it. */
export function withReactions(result: RollResult): RollResult[] {
  const interferers = Object.values(result.roll.revisions).flatMap(
    ({ kind, by }) => (kind === "interfere" && by) || [],
  );
  return [result, ...interferers.map((other) => reactionTo(result, "interfered", other))];
}
