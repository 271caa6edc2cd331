import type { Message } from "../platform/documents.ts";
import type { Fault } from "../util/fault.ts";

/** A malformed card may have no title, so it is named by who posted it, and when. */
export function cardFault({ id, author, timestamp }: Message): Fault {
  const time = new Date(timestamp ?? 0).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  return { kind: "card", id: id ?? "", name: author ? `${author.name}, ${time}` : time };
}
