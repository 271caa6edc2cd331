import type { CardType } from "../../rules/cards/card.ts";
import type { Sender } from "../../rules/cards/kinds/kind.ts";
import type { Library } from "../../rules/content/library.ts";
import type { CardDoc } from "../../rules/engine/documents.ts";

/** A card, as one user sees it. */
export interface Viewing<T extends CardType = CardType> extends CardDoc<T> {
  viewer: Sender;
  library: Library;
}

export type CardHandler = (viewing: Viewing, control: HTMLElement, event: Event) => unknown;
export type CardHandlers = Record<string, CardHandler>;

/** How one type of card is drawn and worked. */
export interface CardView<T extends CardType> {
  template: string;
  context(viewing: Viewing<T>): object | Promise<object>;
  handlers: CardHandlers;
}
