import type { Library } from "../../library/library.ts";
import type { Message } from "../../platform/documents.ts";
import type { Card, CardType } from "../../rules/cards/card.ts";
import type { Sender } from "../../rules/cards/intent.ts";

/** A card before one user. */
export interface Viewing<T extends CardType = CardType> {
  message: Message;
  card: Card<T>;
  viewer: Sender;
  library: Library;
}

export type CardHandler = (viewing: Viewing, control: HTMLElement, event: Event) => unknown;
export type CardHandlers = Record<string, CardHandler>;

/** How one type of card is drawn and worked. */
export interface CardKind<T extends CardType> {
  template: string;
  context: (viewing: Viewing<T>) => object | Promise<object>;
  handlers: CardHandlers;
}
