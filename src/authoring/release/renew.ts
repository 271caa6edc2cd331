import { grantKey } from "../../rules/content/copies.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import type { ItemState, ItemType } from "../../rules/content/items.ts";
import type { Data } from "../../util/paths.ts";
import { refreshed } from "../editor/refresh.ts";
import { printsOf } from "./prints.ts";
import released from "./released.json" with { type: "json" };

/** The prints of the last release's items, by type and slug, each as a query string. `tools/prints.ts` writes them. */
const RELEASED: Record<string, string> = released;

/** Fields that refer to each other, so that an edit to one keeps them all. */
const LINKED: Partial<Record<ItemType, string[]>> = {
  move: ["role", "rolls", "approaches", "playsAs", "outcomes", "lists", "spends", "effects"],
  charter: ["defaults", "groups"],
};

export interface Renewal {
  fresh: ItemState;
  /** The fields that take the present release's value. */
  changed: string[];
  /** The fields that would, but are the table's own. */
  kept: string[];
}

/**
 * Brings a copy from the last release up to `shipped`, the system's item of today. A field changes only if the release
 * has changed it and the table has not. A house rule does not change at all.
 */
export function renewal(copy: ItemState, shipped: ItemState): Renewal {
  const recorded = RELEASED[grantKey(copy)];
  if (!recorded || copy.type !== shipped.type) return { fresh: copy, changed: [], kept: [] };
  const [old, own, now] = [Object.fromEntries(new URLSearchParams(recorded)), printsOf(copy), printsOf(shipped)];
  const due = Object.keys(ITEM_FIELDS[copy.type]).filter((key) => old[key] !== now[key] && own[key] !== now[key]);
  const isEdited = (key: string): boolean => own[key] !== old[key] && own[key] !== now[key];
  const linked = LINKED[copy.type] ?? [];
  const kept = due.filter(
    (key) => copy.origin === "homebrew" || isEdited(key) || (linked.includes(key) && linked.some(isEdited)),
  );
  const changed = due.filter((key) => !kept.includes(key));
  const latest: Data = { ...refreshed(copy, shipped) };
  return { fresh: { ...copy, ...Object.fromEntries(changed.map((key) => [key, latest[key]])) }, changed, kept };
}
