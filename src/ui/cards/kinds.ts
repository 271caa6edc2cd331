import type { CardType } from "../../rules/cards/card.ts";
import type { CardView } from "./viewing.ts";

/** The view of every kind of card. Its code is fetched when the first one is drawn. */
export const CARD_VIEWS: { [T in CardType]: () => Promise<CardView<T>> } = {
  move: async () => (await import("./move.ts")).MOVE_VIEW,
  harm: async () => (await import("./plain.ts")).HARM_VIEW,
  record: async () => (await import("./plain.ts")).RECORD_VIEW,
  item: async () => (await import("./plain.ts")).ITEM_VIEW,
  journey: async () => (await import("../expedition/outing.ts")).JOURNEY_VIEW,
  camp: async () => (await import("../expedition/outing.ts")).CAMP_VIEW,
  session: async () => (await import("../table/session-card.ts")).SESSION_VIEW,
  request: async () => (await import("../table/task-cards.ts")).REQUEST_VIEW,
};
