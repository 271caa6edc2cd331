import type { PlannedChange, StatedChange } from "./change.ts";
import { itemPath } from "./values/kept.ts";

/** The UUID of the actor that this is, or that owns this item. */
export const holderOf = (uuid: string): string => uuid.split(".Item.")[0] ?? "";

const itemIdOf = (uuid: string): string | undefined => uuid.split(".Item.")[1];

/** Keys are unique within one document, and one ledger covers an actor and all its items. */
export const statedKey = ({ uuid, key }: { uuid: string; key: string }): string =>
  itemIdOf(uuid) ? `${itemIdOf(uuid)}~${key}` : key;

/** A planned change as its actor's ledger has it. One to an item is a change to the actor's record of that item. */
export function asStated(planned: PlannedChange): StatedChange {
  const { uuid, change, say, cost, needs, follows } = planned;
  const item = itemIdOf(uuid);
  const { uuid: _leader, ...terms } = follows ?? { times: 0 };
  return {
    key: statedKey(planned),
    change: item && "path" in change ? { ...change, path: itemPath(item, change.path) } : change,
    say,
    ...(cost && { cost }),
    ...(needs && { needs }),
    ...(follows && { follows: { ...terms, key: statedKey(follows) } }),
  };
}
