import { type CardKind, lazyCard } from "../cards/viewing.ts";

export const TABLE_CARDS: { session: CardKind<"session">; request: CardKind<"request"> } = {
  session: lazyCard("table/session", async () => (await import("./session-card.ts")).SESSION_CARD),
  request: lazyCard("table/request", async () => (await import("./task-cards.ts")).REQUEST_CARD),
};
