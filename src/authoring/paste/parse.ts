import type { Move } from "../../rules/content/move.ts";
import { Refusal } from "../../util/refusal.ts";
import { slugify } from "../../util/slug.ts";
import { type Doubt, doubt } from "./doubt.ts";
import type { Known } from "./effects.ts";
import { linesOf } from "./lines.ts";
import { readMove } from "./move.ts";
import { splitMoves } from "./split.ts";
import { unwrap } from "./unwrap.ts";

export const MOST_BYTES = 1024 * 1024;

export interface Pasted {
  move: Move;
  /** The lines that it was read from. */
  source: string;
  doubts: Doubt[];
}

/** What is left of an accent or a quotation mark that was read in the wrong encoding. */
const GARBLED = /\uFFFD|Ã[\u0080-\u00BF]|â€/;

const distinct = (doubts: readonly Doubt[]): Doubt[] => [
  ...new Map(doubts.map((one) => [`${one.reason} ${one.text}`, one])).values(),
];

/** Reads moves out of prose. `known` are the moves that it may refer to, and `untitled` is the name of last resort. */
export function parseMoves(text: unknown, known: readonly Known[] = [], untitled = "Move"): Pasted[] {
  if (typeof text !== "string") throw new Refusal("pasteNotText");
  if (text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES) throw new Refusal("pasteTooLong");

  const uses = new Map<string, number>();
  return splitMoves(unwrap(linesOf(text))).map((draft) => {
    const { move, doubts } = readMove(draft, known);
    const source = draft.source.join("\n");
    if (!draft.name) doubts.unshift(doubt("unnamed"));
    if (GARBLED.test(source)) doubts.push(doubt("garbled"));

    // Of two moves with one slug, only one could be found.
    const wanted = slugify(move.name) ? move.name : untitled;
    let name = wanted;
    for (let n = uses.get(slugify(wanted)) ?? 1; uses.has(slugify(name)); name = `${wanted} ${n}`)
      uses.set(slugify(wanted), ++n);
    uses.set(slugify(name), 1);
    if (name !== wanted) doubts.push(doubt("sameName", wanted));
    return { move: { ...move, name, slug: slugify(name) }, source, doubts: distinct(doubts) };
  });
}
