import { blob, html } from "../../../util/shape.ts";
import type { ItemData, ItemType } from "../../content/items.ts";
import { cardKind } from "./kind.ts";

/** An item shown in chat. Its description has a field of its own, which the server sanitises. */
export const ITEM_CARD = cardKind(
  { item: blob<ItemData & { type: ItemType }>(), description: html() },
  { title: ({ item }) => item.name },
);
