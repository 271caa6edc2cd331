import type { Move } from "../../rules/content/move.ts";
import { Refusal } from "../../util/refusal.ts";
import { slugify } from "../../util/slug.ts";
import type { NamedMove } from "./effects.ts";
import { linesOf } from "./lines.ts";
import { readMove } from "./move.ts";
import { splitMoves } from "./split.ts";
import { unwrap } from "./unwrap.ts";
import { type PasteWarning, warning } from "./warning.ts";

export const MAX_BYTES = 1024 * 1024;

export interface PastedMove {
  move: Move;
  /** The lines that it was read from. */
  source: string;
  warnings: PasteWarning[];
}

/** What is left of an accent or a quotation mark that was read in the wrong encoding. */
const GARBLED = /\uFFFD|Ã[\u0080-\u00BF]|â€/;

const distinct = (warnings: readonly PasteWarning[]): PasteWarning[] => [
  ...new Map(warnings.map((one) => [`${one.reason} ${one.text}`, one])).values(),
];

/** Reads moves out of prose. `known` are the moves that it may refer to. `untitled` is used when no name can be made. */
export function parseMoves(text: unknown, known: readonly NamedMove[] = [], untitled = "Move"): PastedMove[] {
  if (typeof text !== "string") throw new Refusal("pasteNotText");
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) throw new Refusal("pasteTooLong");

  const uses = new Map<string, number>();
  return splitMoves(unwrap(linesOf(text))).map((moveText) => {
    const { move, warnings } = readMove(moveText, known);
    const source = moveText.source.join("\n");
    if (!moveText.name) warnings.unshift(warning("unnamed"));
    if (GARBLED.test(source)) warnings.push(warning("garbled"));

    // Repeated names are numbered, because the library finds only one move for each slug.
    const baseName = slugify(move.name) ? move.name : untitled;
    let name = baseName;
    for (let n = uses.get(slugify(baseName)) ?? 1; uses.has(slugify(name)); name = `${baseName} ${n}`)
      uses.set(slugify(baseName), ++n);
    uses.set(slugify(name), 1);
    if (name !== baseName) warnings.push(warning("sameName", baseName));
    return { move: { ...move, name, slug: slugify(name) }, source, warnings: distinct(warnings) };
  });
}
