import type { Condition } from "../../rules/content/condition.ts";
import { slugify } from "../../util/slug.ts";
import { holdsIn, inlineOptions, isAboutSpending, isOnlyCount, pickIn } from "./counts.ts";
import { condition } from "./effects.ts";
import { clausesOf, type ResultNames, startsWithResult } from "./results.ts";
import type { MoveTextBlock } from "./split.ts";
import { sentencesOf } from "./text.ts";

/** The results that a passage belongs to, and the conditions under which it applies. */
export interface ResultScope {
  results: ResultNames;
  when: Condition[];
}

/** A sentence, or the part of one that is about a single result. */
export interface OutlinePassage {
  text: string;
  /** Undefined if it applies to the whole move. */
  scope?: ResultScope;
  /** The index of the paragraph that it is from. */
  paragraph: number;
  /** The options that come straight after it. */
  list?: { options: string[]; marked: boolean };
}

export interface MoveOutline {
  passages: OutlinePassage[];
  approaches: { id: string; label: string }[];
}

const TARGET_LABEL = /^(?:against|for|on|vs\.?) (?:an? )?(n?)pcs?[:,] /i;
const GENERAL = /^(?:either way|in (?:any|either) case|regardless|whatever the result|if your hold)\b/i;
const MAX_APPROACHES = 8;

/** Sorts a move's sentences under the results that they belong to. */
export function outlineOf(blocks: readonly MoveTextBlock[]): MoveOutline {
  const outline: MoveOutline = { passages: [], approaches: [] };
  const { passages, approaches } = outline;
  let when: Condition[] = [];
  let scope: ResultScope | undefined;

  /** Takes off a label that splits the move in two: "Against NPCs:", or "By day: On a 10+…". */
  const withoutScopeLabel = (text: string): string => {
    const targetLabel = TARGET_LABEL.exec(text);
    if (targetLabel && sentencesOf(text.slice(targetLabel[0].length)).some(startsWithResult)) {
      when = [condition("target", "pc", Boolean(targetLabel[1]))];
      return text.slice(targetLabel[0].length);
    }
    const [found = "", label = ""] = /^(\p{L}[\p{L} ]{2,30}): /u.exec(text) ?? [];
    const labels = label && !/^(?:results?|effects?|outcomes?)$/i.test(label) && !startsWithResult(text);
    if (!labels || !startsWithResult(text.slice(found.length)) || approaches.length >= MAX_APPROACHES) return text;
    if (!approaches.some(({ id }) => id === slugify(label))) approaches.push({ id: slugify(label), label });
    when = [condition("approach", slugify(label))];
    return text.slice(found.length);
  };

  blocks.forEach(({ text, kind }, paragraph) => {
    const last = passages.at(-1);
    if (kind !== "prose" && last) {
      (last.list ??= { options: [], marked: kind === "option" }).options.push(text);
      return;
    }
    // A result runs to the end of its paragraph, unless it was only a heading or the next one opens with its picks.
    if (last?.list || (last?.text && !(/^(?:choose|pick)/i.test(text) && pickIn(text)))) scope = undefined;

    for (const clause of sentencesOf(withoutScopeLabel(text)).flatMap(clausesOf)) {
      const previous = passages.at(-1);
      if (clause.results) scope = { results: clause.results, when };
      else if (previous?.text && scope) {
        const spending = isAboutSpending(clause.text) && !holdsIn(clause.text).length;
        const shared = isOnlyCount(previous.text) && scope.results.includes("partial") && !holdsIn(clause.text).length;
        if (spending || shared || GENERAL.test(clause.text)) scope = undefined;
      }
      // Questions that run on after a colon are sentences of their own.
      if (!clause.results && previous?.paragraph === paragraph && clause.text.endsWith("?")) {
        if (previous.list) {
          previous.list.options.push(clause.text);
          continue;
        }
        const colon = previous.text.indexOf(": ");
        if (colon > 0 && previous.text.endsWith("?")) {
          previous.list = { options: [previous.text.slice(colon + 2), clause.text], marked: true };
          previous.text = previous.text.slice(0, colon + 1);
          continue;
        }
      }
      const listed = blocks[paragraph + 1]?.kind === "option" && text.endsWith(clause.text);
      const inline = listed || clause.text.endsWith("?") ? undefined : inlineOptions(clause.text);
      const list = inline && { options: inline.options, marked: true };
      passages.push({ text: inline?.lead ?? clause.text, scope, paragraph, list });
    }
  });
  return outline;
}
