import { oneOf, record, text, type Value } from "../../util/shape.ts";
import { actorRefShape } from "../ref.ts";
import type { IncomingHarm } from "../wounds/incoming.ts";

export const guardShape = record({ blow: text(), how: oneOf(["take", "halve"]), by: actorRefShape });
export type Guard = Value<typeof guardShape>;

/** The harm after defenders take or halve it. One who takes it does not get the first victim's protective picks. */
export function guarded(incoming: IncomingHarm, guards: readonly Guard[]): IncomingHarm {
  return guards
    .filter(({ blow }) => blow === incoming.key)
    .reduce(
      (blow, { how, by }) => (how === "take" ? { ...blow, to: by, guard: [] } : { ...blow, halvedBy: by.name }),
      incoming,
    );
}
