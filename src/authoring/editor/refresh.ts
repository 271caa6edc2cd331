import { type ItemState, CARRIED } from "../../rules/actors/items.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import { type Data, isEqual, putAt, valueAt } from "../../util/paths.ts";
import { parse, record } from "../../util/shape.ts";
import { isOneOf } from "../../rules/stats.ts";
import { childrenOf, kindOf, rootOf, type FieldNode } from "./spots.ts";

/** What belongs to a copy and its owner, and so outlives a refresh. */
const OWN_STATE = [
  "grantedBy",
  "choice.value",
  "weapon.spent",
  "spent",
  "quantity",
  "worn",
  "uses.value",
  "detail",
  "addsJuggling",
];

/** The copy as it would be if it were taken afresh. Gear keeps the name and picture that its owner gave it. */
export function refreshed(copy: ItemState, source: ItemState): ItemState {
  const system: Data = parse(record(ITEM_FIELDS[source.type]), source);
  for (const path of OWN_STATE) {
    const own = valueAt({ ...copy }, path);
    if (own !== undefined && valueAt(system, path) !== undefined) putAt(system, path, own);
  }
  const { name, img } = isOneOf(CARRIED, copy.type) ? copy : source;
  const fresh = { ...copy, ...system, name, img };
  if (fresh.type === "gear") fresh.uses.value = Math.min(fresh.uses.value, fresh.uses.max);
  return fresh;
}

/** A value that would change. One side is missing where an entry would come or go. */
export interface Difference {
  was?: FieldNode;
  now?: FieldNode;
}

function compare(was: FieldNode, now: FieldNode): Difference[] {
  if (isEqual(was.value, now.value)) return [];
  const [before, after] = [childrenOf(was), childrenOf(now)];
  const isWords = was.form.kind === "list" && [...before, ...after].some(({ value }) => typeof value !== "object");
  if (was.form.kind === "list" && !isWords && before.length !== after.length) {
    const onlyIn = (these: FieldNode[], those: FieldNode[]): FieldNode[] =>
      these.filter(({ value }) => !those.some((other) => isEqual(other.value, value)));
    const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
    if (gone.length || come.length) return [...gone.map((spot) => ({ was: spot })), ...come.map((s) => ({ now: s }))];
  }
  const alike = before.length === after.length && (was.form.kind !== "union" || kindOf(was) === kindOf(now));
  if (isWords || !alike || !before.length) return [{ was, now }];
  return before.flatMap((spot, i) => compare(spot, after[i] ?? spot));
}

/** Where it came from is no reason to trouble a copy's owner. */
export function differences(copy: ItemState, fresh: ItemState): Difference[] {
  return compare(rootOf(copy.type, copy), rootOf(copy.type, { ...fresh, origin: copy.origin }));
}

export function isStale(copy: ItemState, source: ItemState): boolean {
  if (copy.type !== source.type) return false;
  const fresh = refreshed(copy, source);
  return fresh.name !== copy.name || differences(copy, fresh).length > 0;
}
