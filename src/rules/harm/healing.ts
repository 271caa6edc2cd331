import type { Character } from "../actors/character.ts";
import type { ActorRef } from "../actors/ref.ts";
import { planChange, type PlannedChange, planHx, planSet } from "../ledger/change.ts";
import { phrase } from "../sum.ts";
import { damageAt, segmentOf } from "./hit-points.ts";
import { DEAD, withTime } from "./sol.ts";

export interface Cure {
  amount: number;
  /** If set, it heals as much as leaves this harm. */
  downTo: number | null;
  stabilize: boolean;
}

/** `bond` is the Hx that a PC earns for each segment that they really heal on another. `maxHp` is set under hit points. */
export function planHealing(
  patient: ActorRef,
  cure: Cure,
  healer: ActorRef | null,
  bond: number,
  maxHp?: number,
): PlannedChange[] {
  const segment = maxHp ? segmentOf(maxHp) : 1;
  const amount = -(cure.downTo === null ? cure.amount : DEAD) * segment;
  const floor = maxHp ? damageAt(cure.downTo ?? 0, maxHp) : (cure.downTo ?? 0);
  const change = { type: "count", path: maxHp ? "hp.damage" : "harm.value", amount, floor, asFar: true } as const;
  const say = maxHp || cure.downTo === null ? phrase(maxHp ? "hpHealed" : "healed", amount) : phrase("healedTo", floor);
  const wants = amount ? [planChange(patient, "heal", change, say)] : [];
  if (cure.stabilize && !maxHp && patient.kind !== "following") {
    wants.push(planSet(patient, "harm.stabilized", true, phrase("stabilized")));
  }
  if (bond && healer?.kind === "pc" && patient.kind === "pc" && healer.uuid !== patient.uuid) {
    wants.push({
      ...planHx(healer, "heal", patient, 0),
      follows: { uuid: patient.uuid, key: "heal", times: -bond, per: segment },
    });
  }
  return wants;
}

/** One stretch of time, as long as the GM says. */
export function planTimePassing(who: ActorRef, { value, stabilized, stunned }: Character["harm"]): PlannedChange[] {
  const amount = withTime(value, stabilized);
  const change = { type: "count", path: "harm.value", amount, max: DEAD, asFar: true } as const;
  return [
    ...(amount ? [planChange(who, "time", change, phrase(amount < 0 ? "healed" : "worsened", amount))] : []),
    ...(stunned ? [planSet(who, "harm.stunned", false, phrase("recovered"))] : []),
  ];
}
