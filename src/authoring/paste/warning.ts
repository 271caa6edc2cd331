/** Something that the parser guessed at or did not understand. `text` quotes the words in question. */
export interface PasteWarning {
  reason:
    | "unnamed"
    | "sameName"
    | "stray"
    | "notAMove"
    | "garbled"
    | "noStat"
    | "unknownStat"
    | "severalStats"
    | "noResults"
    | "missingResult"
    | "oddRange"
    | "advanced"
    | "noList"
    | "unmarkedList"
    | "unusedList"
    | "shortList"
    | "unreadHold"
    | "byHand"
    | "fact";
  text: string;
}

const MAX_QUOTE_LENGTH = 80;

export function warning(reason: PasteWarning["reason"], text = ""): PasteWarning {
  return { reason, text: text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH).trimEnd()}…` : text };
}
