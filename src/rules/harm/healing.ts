import type { Character } from "../actors/character.ts";
import type { Party } from "../actors/party.ts";
import { want, type Want, wantHx, wantSet } from "../ledger/change.ts";
import { phrase } from "../sum.ts";
import { DEAD, withTime } from "./sol.ts";

export interface Cure {
  amount: number;
  /** If set, it heals as much as leaves this harm. */
  downTo: number | null;
  stabilize: boolean;
}

/** `bond` is the Hx that a PC earns for each segment that they really heal on another. */
export function wantHealing(patient: Party, cure: Cure, healer: Party | null, bond: number): Want[] {
  const amount = cure.downTo === null ? -cure.amount : -DEAD;
  const change = { type: "count", path: "harm.value", amount, floor: cure.downTo ?? 0, asFar: true } as const;
  const say = cure.downTo === null ? phrase("healed", amount) : phrase("healedTo", cure.downTo);
  const wants = amount ? [want(patient, "heal", change, say)] : [];
  if (cure.stabilize && patient.kind !== "following") {
    wants.push(wantSet(patient, "harm.stabilized", true, phrase("stabilized")));
  }
  if (bond && healer?.kind === "pc" && patient.kind === "pc" && healer.uuid !== patient.uuid) {
    wants.push({ ...wantHx(healer, "heal", patient, 0), follows: { uuid: patient.uuid, key: "heal", times: -bond } });
  }
  return wants;
}

/** One stretch of time, as long as the GM says. */
export function wantsOfTime(who: Party, { value, stabilized, stunned }: Character["harm"]): Want[] {
  const amount = withTime(value, stabilized);
  const change = { type: "count", path: "harm.value", amount, max: DEAD, asFar: true } as const;
  return [
    ...(amount ? [want(who, "time", change, phrase(amount < 0 ? "healed" : "worsened", amount))] : []),
    ...(stunned ? [wantSet(who, "harm.stunned", false, phrase("recovered"))] : []),
  ];
}
