import { type ActorRef, nameOnlyRef } from "../actors/ref.ts";
import { hasWord } from "../conditions.ts";
import { planChange, type PlannedChange, planHx, planSet } from "../ledger/change.ts";
import { consequencesOf, type RollResult, readRoll } from "../rolls/read.ts";
import { reactions, changesOfRoll } from "../rolls/changes.ts";
import type { Debility } from "../stats.ts";
import { part, type Part, phrase, type Sum, total } from "../sum.ts";
import type { Blow } from "./blow.ts";
import { segmentOf } from "./hit-points.ts";
import { DEAD, harmLimitOf, RAYS } from "./sol.ts";
import { afterArmor } from "./sum.ts";

export interface Wound {
  /** Every step from the weapon to the track. */
  sum: Sum;
  stuns: boolean;
  suffer: RollResult | null;
  /** Open to the victim, because the blow reaches the sphere. */
  debilities: Debility[];
  debility: Debility | null;
  /** What is really marked, and the harm that leaves; under hit points, both are damage. */
  segments: number;
  after: number;
  /** A PC's death waits for someone to confirm it. */
  kills: boolean;
}

export function woundOf(blow: Blow): Wound {
  const stuns = hasWord(blow.tags, "s-harm") && !blow.immune;
  const suffer = blow.suffer && readRoll(blow.suffer);
  const parts: Part[] = stuns ? [] : afterArmor(blow).parts;
  for (const { consequence, section } of suffer ? consequencesOf(suffer, "wound") : []) {
    const amount = Math.max(consequence.amount, -total(parts));
    if (amount) parts.push(part(section.name, amount));
  }

  const harm = total(parts);
  const debilities = harm > 0 && blow.before + harm > RAYS ? blow.debilities : [];
  const debility = blow.debility && debilities.includes(blow.debility) ? blow.debility : null;
  const after = debility
    ? Math.max(RAYS, blow.before)
    : Math.min(blow.hp?.max ?? harmLimitOf(blow.to), blow.before + harm);
  return {
    sum: { value: harm, parts },
    stuns,
    suffer,
    debilities,
    debility,
    segments: after - blow.before,
    after,
    kills: !blow.hp && blow.to.kind === "pc" && after >= DEAD,
  };
}

function blamed(blow: Blow): ActorRef {
  return blow.blame && blow.blame !== blow.from?.name ? nameOnlyRef(blow.blame) : (blow.from ?? nameOnlyRef());
}

/** What an accepted blow does to its victim. */
export function changesOfBlow(blow: Blow, origin: string): PlannedChange[] {
  const { to, from, hp } = blow;
  const { segments, stuns, suffer, debility, kills } = woundOf(blow);
  const wants: PlannedChange[] = [];
  if (stuns && to.kind !== "following") wants.push(planSet(to, "harm.stunned", true, phrase("stunned")));
  if (segments) {
    const [path, max] = hp ? ["hp.damage", hp.max] : ["harm.value", harmLimitOf(to)];
    const change = { type: "count", path, amount: segments, max, asFar: true } as const;
    wants.push(planChange(to, "harm", change, phrase(hp ? "damage" : "harm", segments)));
    if (!hp && to.kind !== "following") wants.push(planSet(to, "harm.stabilized", false, phrase("")));
    const bond = blow.bond * (hp ? Math.floor(segments / segmentOf(hp.max)) : segments);
    if (bond && from?.kind === "pc" && from.uuid !== to.uuid) wants.push(planHx(to, "harm", from, bond));
  }
  if (suffer) wants.push(...changesOfRoll(suffer, origin));
  if (debility) {
    wants.push(planSet(to, `debilities.${debility}`, true, phrase("debility", -1, debility)));
    if (suffer && blamed(blow).name) wants.push(...reactions(suffer, "debility", blamed(blow), origin));
  }
  if (kills && blow.deathConfirmed) wants.push(planDeath(to));
  return wants;
}

export const planDeath = (who: ActorRef): PlannedChange => planSet(who, "status", "dead", phrase("dead"));
