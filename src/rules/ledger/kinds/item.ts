import type { ItemData } from "../../content/items.ts";
import { phrase } from "../../sum.ts";
import type { ChangeKind } from "./kind.ts";

/** Gives an actor an item (`owned`), or takes it. */
export interface ItemChange {
  type: "item";
  id: string;
  data: ItemData;
  owned: boolean;
}

export const ITEM_CHANGE: ChangeKind<ItemChange> = {
  // An item is a document of its own, so the engine creates or deletes it. The actor's data stays as it is.
  apply: (_data, _change, live) => ({ done: live ? 1 : 0 }),
  inverse: (change) => ({ ...change, owned: !change.owned }),
  inverseLabel: ({ owned }, { label }) => phrase(owned ? "loses" : "gains", 0, label),
  overwrites: ({ id }) => id,
};
