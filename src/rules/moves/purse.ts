import type { Party } from "../actors/party.ts";
import { want, type Want, wantPurse } from "../ledger/change.ts";
import type { Resource } from "../stats.ts";
import { phrase } from "../sum.ts";
import type { Roll } from "./roll.ts";

/** Barter and flesh are on the character; stock is in a kit, which holds only so much. */
export function wantResource(who: Party, purse: Roll["purse"], key: string, resource: Resource, amount: number): Want {
  if (resource !== "stock") return wantPurse(who, key, resource, amount);
  const change = { type: "count", path: "uses.value", amount, max: purse.kitSize, asFar: amount > 0 } as const;
  return want({ ...who, uuid: purse.kit }, `stock~${key}`, change, phrase("stock", amount));
}
