/** Something that the parser guessed at or left undone. The interface words it from its reason and the quotation. */
export interface Doubt {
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

const LONGEST_QUOTE = 80;

export function doubt(reason: Doubt["reason"], text = ""): Doubt {
  return { reason, text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).trimEnd()}…` : text };
}
