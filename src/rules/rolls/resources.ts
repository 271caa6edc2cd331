import type { ActorRef } from "../ref.ts";
import { planChange, type PlannedChange, planBalance } from "../ledger/change.ts";
import type { Resource } from "../stats.ts";
import { phrase } from "../sum.ts";
import type { MoveRoll } from "./roll.ts";

/** Barter and flesh are on the character; stock is in a kit, which holds only so much. */
export function planResource(
  who: ActorRef,
  purse: MoveRoll["purse"],
  key: string,
  resource: Resource,
  amount: number,
): PlannedChange {
  if (resource !== "stock") return planBalance(who, key, resource, amount);
  const change = { type: "count", path: "uses.value", amount, max: purse.kitSize, asFar: amount > 0 } as const;
  return planChange({ ...who, uuid: purse.kit }, `stock~${key}`, change, phrase("stock", amount));
}
