import type { LedFollowing } from "../actors/led.ts";
import type { ActorState } from "../actors/state.ts";
import type { Condition } from "../content/condition.ts";
import { conditionsMet, type Situation } from "../content/situation.ts";
import type { WorkedJob } from "../followings/jobs.ts";
import type { AttackProfile } from "../gear/attack-profile.ts";
import { part, type Part, phrase } from "../sum.ts";
import type { ComposedMove } from "./compose.ts";
import { jugglingOf } from "./questions.ts";
import { healsTarget } from "./recipients.ts";
import type { Target } from "./roll.ts";

interface RollTerms {
  situation: Situation;
  targets: Target[];
  attack: AttackProfile | null;
  following: LedFollowing | undefined;
  jobs: WorkedJob[];
}

/** The limits of the rules that a roll would break. None of them stops it. */
export function warningsFor(state: ActorState, move: ComposedMove, terms: RollTerms): Part[] {
  const { situation, targets, attack, following, jobs } = terms;
  // Nothing is known of the wounds of someone who has no sheet.
  const isKnown = ({ on }: Condition): boolean => targets[0]?.uuid !== "" || (on !== "harm" && on !== "health");
  const dead = healsTarget(move) ? targets.filter(({ health }) => health === "dead") : [];
  const juggling = jobs.length && jugglingOf(state).value;
  return [
    ...move.limits
      .filter(({ when }) => !conditionsMet(when.filter(isKnown), situation))
      .map(({ text }) => part(text, 0)),
    ...dead.map(({ name }) => phrase("pastHealing", 0, name)),
    ...(attack?.item?.spent ? [phrase("armSpent", 0, attack.name)] : []),
    ...(move.following && !following ? [phrase("noFollowing")] : []),
    ...(following?.broken ? [phrase("broken", 0, following.ref.name)] : []),
    ...(jobs.length > juggling ? [phrase("overJuggling", juggling)] : []),
  ];
}
