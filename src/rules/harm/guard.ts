import { actorRefShape } from "../actors/ref.ts";
import { oneOf, record, text, type Value } from "../../util/shape.ts";
import type { IncomingHarm } from "./blow.ts";

export const guardShape = record({ blow: text(), how: oneOf(["take", "halve"]), by: actorRefShape });
export type Guard = Value<typeof guardShape>;

/** The blow as its defenders leave it. What the first victim had picked to protect themselves does not go along. */
export function guarded(threat: IncomingHarm, guards: readonly Guard[]): IncomingHarm {
  return guards
    .filter(({ blow }) => blow === threat.key)
    .reduce(
      (blow, { how, by }) => (how === "take" ? { ...blow, to: by, guard: [] } : { ...blow, halvedBy: by.name }),
      threat,
    );
}
