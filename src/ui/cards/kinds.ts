import type { CardType } from "../../rules/cards/card.ts";
import type { CardKind } from "./viewing.ts";

/** The code of each kind of card is fetched when the first one is drawn. */
export const CARD_KINDS: { [T in CardType]: () => Promise<CardKind<T>> } = {
  move: async () => (await import("./move.ts")).MOVE_CARD,
  harm: async () => (await import("./plain.ts")).HARM_CARD,
  record: async () => (await import("./plain.ts")).RECORD_CARD,
  item: async () => (await import("./plain.ts")).ITEM_CARD,
  journey: async () => (await import("../expedition/outing.ts")).OUTING_CARD,
  camp: async () => (await import("../expedition/outing.ts")).OUTING_CARD,
  session: async () => (await import("../table/session-card.ts")).SESSION_CARD,
  request: async () => (await import("../table/task-cards.ts")).REQUEST_CARD,
};
