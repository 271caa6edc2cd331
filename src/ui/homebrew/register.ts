import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import { registerSheet } from "../register.ts";
import { ItemSheet } from "../sheets/item.ts";

export function registerHomebrew(): void {
  registerSheet(Item, ItemSheet, Object.keys(ITEM_FIELDS), "item");
}
