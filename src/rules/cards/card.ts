import type { ItemType } from "../actors/items.ts";
import { actorRefShape } from "../actors/ref.ts";
import { EXPEDITION_CARD_FIELDS } from "../expedition/card-fields.ts";
import { incomingHarmShape } from "../harm/blow.ts";
import type { ItemData } from "../ledger/change.ts";
import { rollFields } from "../rolls/roll.ts";
import { blob, html, list, maybe, text, type Values } from "../../util/shape.ts";
import { partShape } from "../sum.ts";
import { TABLE_CARD_FIELDS } from "../gm/card-fields.ts";
import { cardFields } from "./fields.ts";

export const CARD_FIELDS = {
  /** A move, rolled or not; also hold being spent. It names by id any card that it helps or hinders, or answers,
   * and by key any blow there that it guards against. */
  move: { ...cardFields, ...rollFields, revises: text(), offeredBy: text(), guarding: text() },
  /** Harm that comes from no roll. */
  harm: { ...cardFields, threats: list(incomingHarmShape) },
  /** Any other change: healing, Hx, a gift, a death. */
  record: { ...cardFields, title: partShape, text: text(), actor: maybe(actorRefShape) },
  /** An item shown to the table. Its description stands apart, in a field that the server sanitises. */
  item: { ...cardFields, item: blob<ItemData & { type: ItemType }>(), description: html() },
  ...TABLE_CARD_FIELDS,
  ...EXPEDITION_CARD_FIELDS,
};

export type CardType = keyof typeof CARD_FIELDS;
export type Card<T extends CardType = CardType> = { [K in T]: Values<(typeof CARD_FIELDS)[K]> & { type: K } }[T];

/** The UUID of the actor whose card it is, or "". */
export function subjectOf(card: Card): string {
  if (card.type === "move") return card.roller.uuid;
  if (card.type === "journey" || card.type === "camp") return card.caller.uuid;
  return (card.type === "record" && card.actor?.uuid) || "";
}
