import type { CardType } from "../../rules/cards/card.ts";
import { CHANGE_HANDLERS } from "../cards/changes.ts";
import type { CardHandler, CardKind } from "../cards/viewing.ts";

type Loaded<T extends CardType> = Pick<CardKind<T>, "context" | "handlers">;

/** A kind whose code is fetched when the first such card is drawn. */
function lazyKind<T extends CardType>(template: string, load: () => Promise<Loaded<T>>): CardKind<T> {
  const handlers: Record<string, CardHandler> = { ...CHANGE_HANDLERS };
  return {
    template,
    handlers,
    context: async (viewing) => {
      const kind = await load();
      Object.assign(handlers, kind.handlers);
      return kind.context(viewing);
    },
  };
}

export const TABLE_CARDS: { session: CardKind<"session">; request: CardKind<"request"> } = {
  session: lazyKind("table/session", async () => (await import("./session-card.ts")).SESSION_CARD),
  request: lazyKind("table/request", async () => (await import("./task-cards.ts")).REQUEST_CARD),
};
