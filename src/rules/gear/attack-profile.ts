import { flag, list, maybe, oneOf, record, text, type Value } from "../../util/shape.ts";
import { actorRefShape } from "../ref.ts";
import { SIZES } from "../stats.ts";
import { partShape } from "../sum.ts";

/** Whatever a blow is struck with: a weapon, a spell, bare hands, a gang. */
export const attackProfileShape = record({
  /** Unique among the wielder's attacks. */
  id: text(),
  /** Empty for bare hands. */
  name: text(),
  harm: list(partShape),
  tags: list(text()),
  size: oneOf(SIZES),
  /** The item to mark, and the path there, when it needs a reload or a refill. */
  item: maybe(record({ uuid: text(), path: text(), spent: flag() })),
  /** A following that deals and takes the blows for its leader. */
  wielder: maybe(actorRefShape),
});
export type AttackProfile = Value<typeof attackProfileShape>;
