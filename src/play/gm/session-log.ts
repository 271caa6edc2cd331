import { cardOf } from "../../data/read.ts";
import type { Message } from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { defineSetting } from "../../platform/settings.ts";
import type { Card } from "../../rules/cards/card.ts";
import { list, record, text } from "../../util/shape.ts";
import { TABLE_CARD_FIELDS } from "../../rules/gm/card-fields.ts";

/** The latest checklists, oldest first. Each has a copy of its card, which stands in if the chat is cleared. */
export const SESSION_LOG = defineSetting(
  "sessions",
  list(record({ id: text(), copy: record(TABLE_CARD_FIELDS.session) })),
);
const KEPT = 4;

export interface Logged {
  id: string;
  card: Card<"session">;
  /** Missing if it has been deleted. */
  message: Message | undefined;
}

function logged(): Logged[] {
  return SESSION_LOG.get().map(({ id, copy }) => {
    const message = game.messages.get(id);
    return { id, message, card: (message && cardOf(message, "session")) ?? { ...copy, type: "session" } };
  });
}

/** The checklist that says how the session stands. Undoing one brings back the one before it. */
export const latestSession = (): Logged | undefined => logged().findLast(({ card }) => !card.undone);

const inTurn = queue();

export function logSession(message: Message): Promise<void> {
  return inTurn(async () => {
    const copy = cardOf(message, "session");
    const earlier = logged().filter(({ id, card }) => id !== message.id && !card.undone);
    const entries = earlier.map(({ id, card }) => ({ id, copy: card }));
    if (copy) await SESSION_LOG.set([...entries, { id: message.id ?? "", copy }].slice(-KEPT));
  });
}

/** Keeps the answers on a checklist that has just been deleted. */
export function keepSession(deleted: Message): Promise<void> {
  return inTurn(async () => {
    const [copy, log] = [cardOf(deleted, "session"), SESSION_LOG.get()];
    if (!copy || !log.some(({ id }) => id === deleted.id)) return;
    await SESSION_LOG.set(log.map((entry) => (entry.id === deleted.id ? { ...entry, copy } : entry)));
  });
}
