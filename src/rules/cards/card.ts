import type { ItemType } from "../actors/belonging.ts";
import { partyShape } from "../actors/party.ts";
import { blowShape, draftShape, threatShape } from "../harm/blow.ts";
import type { ItemData, Want } from "../ledger/change.ts";
import { rollFields } from "../moves/roll.ts";
import { blob, flag, html, int, list, map, maybe, text, type Values } from "../shape.ts";
import { partShape } from "../sum.ts";

/** What every card that can change something stores. */
export const cardFields = {
  undone: flag(),
  /** The changes that were known when it was posted. Others follow from its picks and blows. */
  wants: list(blob<Want>()),
  /** The blows that have been accepted, and the edits to those that have not, by key. */
  blows: map(blowShape),
  drafts: map(draftShape),
  /** The UUID of everything that an earlier state of the card wanted to change, so that it can be taken back. */
  involved: list(text()),
  /** Counts its edits, so that whoever asked for one can tell when it has reached them. */
  edition: int(),
};

export const CARD_FIELDS = {
  /** A move, rolled or not; also hold being spent. `revises` is the id of the card that it helps or hinders. */
  move: { ...cardFields, ...rollFields, revises: text() },
  /** Harm that comes from no roll. */
  harm: { ...cardFields, threats: list(threatShape) },
  /** Any other change: healing, Hx, a gift, a death. */
  record: { ...cardFields, title: partShape, text: text(), actor: maybe(partyShape) },
  /** An item shown to the table. Its description stands apart, in a field that the server sanitises. */
  item: { ...cardFields, item: blob<ItemData & { type: ItemType }>(), description: html() },
};

export type CardType = keyof typeof CARD_FIELDS;
export type Card<T extends CardType = CardType> = { [K in T]: Values<(typeof CARD_FIELDS)[K]> & { type: K } }[T];

/** The UUID of the actor whose card it is, or "". */
export function subjectOf(card: Card): string {
  if (card.type === "move") return card.roller.uuid;
  return (card.type === "record" && card.actor?.uuid) || "";
}
