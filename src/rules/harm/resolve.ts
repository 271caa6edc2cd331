import { type Party, stranger } from "../actors/party.ts";
import { hasWord } from "../conditions.ts";
import { want, type Want, wantHx, wantSet } from "../ledger/change.ts";
import { happeningsOf, type Reading, readRoll } from "../moves/read.ts";
import { reactions, wantsOf } from "../moves/wants.ts";
import { type Debility, SIZES } from "../stats.ts";
import { part, type Part, phrase, type Sum, total } from "../sum.ts";
import type { Blow } from "./blow.ts";
import { DEAD, harmLimitOf, RAYS } from "./sol.ts";

export interface Wound {
  /** Every step from the weapon to the track. */
  sum: Sum;
  stuns: boolean;
  suffer: Reading | null;
  /** Open to the victim, because the blow reaches the sphere. */
  debilities: Debility[];
  debility: Debility | null;
  /** What is really marked, and the harm that leaves. */
  segments: number;
  after: number;
  /** A PC's death waits for someone to confirm it. */
  kills: boolean;
}

/** The first steps: the attack, the difference in size, the victim's picks, armor, and the table's last word. */
export function afterArmor(blow: Blow): Sum {
  if (blow.immune) return { value: 0, parts: [...blow.harm, phrase("immune", -total(blow.harm), blow.immune)] };
  const parts = [...blow.harm];
  const notBelowZero = (): void => {
    if (total(parts) < 0) parts.push(phrase("floor", -total(parts)));
  };
  notBelowZero();
  const steps = blow.size ? SIZES.indexOf(blow.size) - SIZES.indexOf(blow.victimSize) : 0;
  if (steps && total(blow.harm) > 0) parts.push(phrase("size", steps));
  parts.push(...blow.guard);
  const armor = Math.max(0, total(blow.armor));
  if (armor) parts.push(phrase("armor", -armor));
  notBelowZero();
  if (blow.adjust) parts.push(phrase("adjusted", blow.adjust));
  notBelowZero();
  return { value: total(parts), parts };
}

export function woundOf(blow: Blow): Wound {
  const stuns = hasWord(blow.tags, "s-harm") && !blow.immune;
  const suffer = blow.suffer && readRoll(blow.suffer);
  const parts: Part[] = stuns ? [] : afterArmor(blow).parts;
  for (const { consequence, section } of suffer ? happeningsOf(suffer, "wound") : []) {
    const amount = Math.max(consequence.amount, -total(parts));
    if (amount) parts.push(part(section.name, amount));
  }

  const harm = total(parts);
  const debilities = harm > 0 && blow.before + harm > RAYS ? blow.debilities : [];
  const debility = blow.debility && debilities.includes(blow.debility) ? blow.debility : null;
  const after = debility ? Math.max(RAYS, blow.before) : Math.min(harmLimitOf(blow.to), blow.before + harm);
  return {
    sum: { value: harm, parts },
    stuns,
    suffer,
    debilities,
    debility,
    segments: after - blow.before,
    after,
    kills: blow.to.kind === "pc" && after >= DEAD,
  };
}

function blamed(blow: Blow): Party {
  return blow.blame && blow.blame !== blow.from?.name ? stranger(blow.blame) : (blow.from ?? stranger());
}

/** What an accepted blow does to its victim. */
export function wantsOfBlow(blow: Blow, origin: string): Want[] {
  const { to, from } = blow;
  const { segments, stuns, suffer, debility, kills } = woundOf(blow);
  const wants: Want[] = [];
  if (stuns && to.kind !== "following") wants.push(wantSet(to, "harm.stunned", true, phrase("stunned")));
  if (segments) {
    const change = { type: "count", path: "harm.value", amount: segments, max: harmLimitOf(to), asFar: true } as const;
    wants.push(want(to, "harm", change, phrase("harm", segments)));
    if (to.kind !== "following") wants.push(wantSet(to, "harm.stabilized", false, phrase("")));
    if (blow.bond && from?.kind === "pc" && from.uuid !== to.uuid) {
      wants.push(wantHx(to, "harm", from, segments * blow.bond));
    }
  }
  if (suffer) wants.push(...wantsOf(suffer, origin));
  if (debility) {
    wants.push(wantSet(to, `debilities.${debility}`, true, phrase("debility", -1, debility)));
    if (suffer && blamed(blow).name) wants.push(...reactions(suffer, "debility", blamed(blow), origin));
  }
  if (kills && blow.deathConfirmed) wants.push(wantDeath(to));
  return wants;
}

export const wantDeath = (who: Party): Want => wantSet(who, "status", "dead", phrase("dead"));
