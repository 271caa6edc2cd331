import type { CardKind } from "../cards/viewing.ts";

export const TABLE_CARDS: { session: CardKind<"session">; request: CardKind<"request"> } = {
  session: { template: "cards/plain", context: () => ({}), handlers: {} },
  request: { template: "cards/plain", context: () => ({}), handlers: {} },
};
