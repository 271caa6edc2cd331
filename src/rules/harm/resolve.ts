import { stableId } from "../../util/slug.ts";
import { changesOfResult, changesOfRoll, incomingHarmOf } from "../consequences/changes.ts";
import { reactionTo } from "../consequences/reactions.ts";
import { readRoll } from "../consequences/read.ts";
import { hasWord } from "../content/situation.ts";
import { dependentOn, planChange, planForwardUse, planHx, type PlannedChange, planSet } from "../ledger/change.ts";
import { reachesSphere } from "../ledger/kinds/wound.ts";
import { type ActorRef, nameOnlyRef } from "../ref.ts";
import { consequencesOf, type RollResult } from "../rolls/result.ts";
import { RAYS } from "../sol.ts";
import type { Debility } from "../stats.ts";
import { type Part, part, phrase, type Sum, total } from "../sum.ts";
import type { IncomingHarm } from "../wounds/incoming.ts";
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
  const debilities = reachesSphere(blow.before, harm) ? blow.debilities : [];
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

/** With nobody to blame, only the consequences that need no target happen. */
function reactionToDebility(blow: Blow, suffer: RollResult | null): RollResult[] {
  if (!suffer) return [];
  const reaction = reactionTo(suffer, "debility", blamed(blow));
  if (blamed(blow).name) return [reaction];
  const triggered = reaction.triggered.filter(
    ({ consequence: c }) => !("to" in c && c.to === "target") && !(c.type === "modifier" && c.againstTarget),
  );
  return [{ ...reaction, triggered, roll: { ...reaction.roll, targets: [] } }];
}

/** The harm that an accepted blow brings about, by the victim's Suffer Harm or a debility. It calls for no further roll. */
export function harmFollowing(blow: Blow): IncomingHarm[] {
  const { suffer, debility } = resolveBlow(blow);
  return [...(suffer ? [suffer] : []), ...(debility ? reactionToDebility(blow, suffer) : [])]
    .flatMap(incomingHarmOf)
    .map((harm) => ({ ...harm, key: `after~${stableId(blow.key, harm.key)}`, rolled: false }));
}

/** The key of the change that marks a blow's harm. */
export const WOUND_KEY = "harm";

/** What an accepted blow does to its victim. Nothing here depends on their harm: the ledger works that out. */
export function changesOfBlow(blow: Blow, origin: string): PlannedChange[] {
  const { to, from, debility } = blow;
  const { track, sum, stuns, suffer } = resolveBlow(blow);
  const { path, max, segment } = track;
  const change = { type: "wound", path, amount: sum.value, max, ...(debility && { debility }) } as const;
  const wound = planChange(to, WOUND_KEY, change, track.markedLabel(sum.value));
  const changes = Object.entries(blow.forwards).map(([id, forward]) => planForwardUse(to, id, forward));
  if (stuns && to.kind !== "following") changes.push(planSet(to, "harm.stunned", true, phrase("stunned")));
  // It is listed even when it is 0, so that a pick that later adds to it finds its place in the history.
  if (!stuns && !blow.immune) changes.push(wound);
  if (sum.value && blow.bond && from?.kind === "pc" && from.uuid !== to.uuid)
    changes.push(dependentOn(planHx(to, "harm", from, blow.bond), wound, { per: segment }));
  if (suffer) changes.push(...changesOfRoll(suffer, origin));
  if (debility) {
    const label = phrase("debility", -1, debility);
    const taken = dependentOn(planSet(to, `debilities.${debility}`, true, label), wound, { of: "debility" });
    const grudges = reactionToDebility(blow, suffer).flatMap((reaction) => changesOfResult(reaction, origin));
    changes.push(taken, ...grudges.map((grudge) => dependentOn(grudge, taken)));
  }
  if (blow.deathConfirmed) changes.push({ ...planDeath(to), needs: [{ path, min: max }] });
  return changes;
}

export const planDeath = (who: ActorRef): PlannedChange => planSet(who, "status", "dead", phrase("dead"));
