import { LARGEST_AMOUNT, wholeNumber } from "../../util/refusal.ts";
import {
  blob,
  type Fields,
  flag,
  int,
  joinPath,
  list,
  maybe,
  parse,
  record,
  ShapeError,
  text,
  union,
} from "../../util/shape.ts";
import type { PlannedChange } from "../ledger/change.ts";
import { partShape } from "../sum.ts";
import { type Card, checkAmountsOn, titleOf } from "./card.ts";
import { changesOfCard, incomingHarmOfCard } from "./changes.ts";

const [path, amount] = [text(), int()];

const ITEM_DATA_FIELDS = { name: text(), type: text(), system: blob() };

/** The fields that each kind of change must have. */
const CHANGE_FIELDS: Record<string, Fields> = {
  count: { path, amount },
  wound: { path, amount, max: int() },
  hold: { id: text(), pool: blob(), amount },
  hx: { other: text(), amount },
  item: { id: text(), data: record(ITEM_DATA_FIELDS), owned: flag() },
  set: { path },
  rewrite: { path },
  words: { path, add: list(text()), remove: list(text()) },
};

const PLANNED_FIELDS = { key: text(), uuid: text(), who: text(), change: union(CHANGE_FIELDS), say: partShape };
const plannedShape = record({
  ...PLANNED_FIELDS,
  needs: list(record({ path })),
  follows: maybe(record({ uuid: text(), key: text(), times: int() })),
});

/** `parse` would let these pass, by filling in their defaults. */
function requireFields(given: object, fields: Fields, at: string): void {
  const missing = Object.keys(fields).find((key) => (Reflect.get(given, key) ?? null) === null);
  if (missing) throw new ShapeError(joinPath(at, missing), "a value");
}

function checkPlanned(planned: PlannedChange, at: string): void {
  parse(plannedShape, planned, at);
  requireFields(planned, PLANNED_FIELDS, at);
  const { change } = planned;
  requireFields(change, CHANGE_FIELDS[change.type] ?? {}, joinPath(at, "change"));
  if (change.type === "hx") wholeNumber(change.amount, "hx", -LARGEST_AMOUNT);
}

/**
 * Throws if the rules cannot work with this card. Foundry checks it against its shape, which leaves out the planned
 * changes, the limit on amounts, and whether the fields make sense together.
 */
export function checkCard(card: Card): void {
  card.wants.forEach((planned, i) => checkPlanned(planned, `wants.${i}`));
  // Goods come to be item changes, so they need the same fields.
  for (const [i, { data }] of (card.type === "gift" ? card.goods.items : []).entries())
    requireFields(data, ITEM_DATA_FIELDS, `goods.items.${i}.data`);
  checkAmountsOn(card);
  if (typeof titleOf(card, (key) => key) !== "string") throw new ShapeError("title", "text");
  changesOfCard(card, "");
  // A blow is looked up by its key, and every object has a "constructor".
  for (const { key } of incomingHarmOfCard(card))
    if (key in Object.prototype) throw new ShapeError(key, "another key for a blow");
}
