import type { Message } from "../platform/documents.ts";
import { reportFault } from "../platform/faults.ts";
import type { Card } from "../rules/cards/card.ts";
import { checkCard } from "../rules/cards/check.ts";
import type { Fault } from "../util/fault.ts";

/** A malformed card may have no title, so it is named by who posted it, and when. */
export function cardFault({ id, author, timestamp }: Message): Fault {
  const time = new Date(timestamp ?? 0).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  return { kind: "card", id: id ?? "", name: author ? `${author.name}, ${time}` : time };
}

/** The whole log is often searched, so each state of a card is checked only once. */
const verdicts = new WeakMap<Message, boolean>();

/** Whether the rules can work with a message's card. One that they cannot is reported, and counts as no card. */
export function isWellFormed(message: Message, card: Card): boolean {
  if (verdicts.has(message)) return !!verdicts.get(message);
  try {
    checkCard(card);
    verdicts.set(message, true);
  } catch (error) {
    verdicts.set(message, false);
    reportFault(cardFault(message), error);
  }
  return !!verdicts.get(message);
}

/** Call whenever the message's data changes. */
export function recheckCard(message: Message): void {
  verdicts.delete(message);
}
