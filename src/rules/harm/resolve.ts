import { changesOfRoll, reactions } from "../consequences/changes.ts";
import { readRoll } from "../consequences/read.ts";
import { hasWord } from "../content/situation.ts";
import { planHx, type PlannedChange, planSet } from "../ledger/change.ts";
import { type ActorRef, nameOnlyRef } from "../ref.ts";
import { consequencesOf, type RollResult } from "../rolls/result.ts";
import { RAYS } from "../sol.ts";
import type { Debility } from "../stats.ts";
import { part, type Part, phrase, type Sum, total } from "../sum.ts";
import { planWound } from "../wounds/healing.ts";
import type { WoundTrack } from "../wounds/track.ts";
import { type Blow, trackOfBlow } from "./blow.ts";
import { afterArmor } from "./sum.ts";

export interface ResolvedBlow {
  /** Every step from the weapon to the track. */
  sum: Sum;
  stuns: boolean;
  suffer: RollResult | null;
  /** The debilities that the victim may take instead. Empty unless the blow reaches the sphere. */
  debilities: Debility[];
  debility: Debility | null;
  track: WoundTrack;
  /** What is really marked on the track, and the value that leaves. */
  marked: number;
  after: number;
  /** A PC's death waits for someone to confirm it. */
  kills: boolean;
}

export function resolveBlow(blow: Blow): ResolvedBlow {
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
  const track = trackOfBlow(blow);
  const after = debility ? Math.max(RAYS, blow.before) : Math.min(track.max, blow.before + harm);
  return {
    sum: { value: harm, parts },
    stuns,
    suffer,
    debilities,
    debility,
    track,
    marked: after - blow.before,
    after,
    kills: track.kills && after >= track.max,
  };
}

function blamed(blow: Blow): ActorRef {
  return blow.blame && blow.blame !== blow.from?.name ? nameOnlyRef(blow.blame) : (blow.from ?? nameOnlyRef());
}

/** What an accepted blow does to its victim. */
export function changesOfBlow(blow: Blow, origin: string): PlannedChange[] {
  const { to, from } = blow;
  const { track, marked, stuns, suffer, debility, kills } = resolveBlow(blow);
  const changes: PlannedChange[] = [];
  if (stuns && to.kind !== "following") changes.push(planSet(to, "harm.stunned", true, phrase("stunned")));
  if (marked) {
    changes.push(planWound(to, track, "harm", marked, track.markedLabel(marked)));
    if (track.stabilizes) changes.push(planSet(to, "harm.stabilized", false, phrase("")));
    const bond = blow.bond * Math.floor(marked / track.segment);
    if (bond && from?.kind === "pc" && from.uuid !== to.uuid) changes.push(planHx(to, "harm", from, bond));
  }
  if (suffer) changes.push(...changesOfRoll(suffer, origin));
  if (debility) {
    changes.push(planSet(to, `debilities.${debility}`, true, phrase("debility", -1, debility)));
    if (suffer && blamed(blow).name) changes.push(...reactions(suffer, "debility", blamed(blow), origin));
  }
  if (kills && blow.deathConfirmed) changes.push(planDeath(to));
  return changes;
}

export const planDeath = (who: ActorRef): PlannedChange => planSet(who, "status", "dead", phrase("dead"));
