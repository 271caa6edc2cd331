import { partyShape } from "../actors/party.ts";
import { oneOf, record, text, type Value } from "../shape.ts";
import type { Threat } from "./blow.ts";

export const guardShape = record({ blow: text(), how: oneOf(["take", "halve"]), by: partyShape });
export type Guard = Value<typeof guardShape>;

/** The blow as its defenders leave it. What the first victim had picked to protect themselves does not go along. */
export function guarded(threat: Threat, guards: readonly Guard[]): Threat {
  return guards
    .filter(({ blow }) => blow === threat.key)
    .reduce(
      (blow, { how, by }) => (how === "take" ? { ...blow, to: by, guard: [] } : { ...blow, halvedBy: by.name }),
      threat,
    );
}
