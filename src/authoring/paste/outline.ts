import type { Condition } from "../../rules/content/condition.ts";
import { slugify } from "../../util/slug.ts";
import { holdsIn, inlineOptions, isAboutSpending, isOnlyCount, pickIn } from "./counts.ts";
import { condition } from "./effects.ts";
import { clausesOf, type Results, startsWithResult } from "./results.ts";
import type { Block } from "./split.ts";
import { sentencesOf } from "./words.ts";

/** The results that a passage is about, and for whom. */
export interface Heading {
  results: Results;
  when: Condition[];
}

export interface Passage {
  text: string;
  /** Absent from what holds for the whole move. */
  under?: Heading;
  /** Passages of one paragraph share it. */
  paragraph: number;
  /** The options that come straight after it. */
  list?: { options: string[]; marked: boolean };
}

export interface Outline {
  passages: Passage[];
  approaches: { id: string; label: string }[];
}

const AIMED = /^(?:against|for|on|vs\.?) (?:an? )?(n?)pcs?[:,] /i;
const GENERAL = /^(?:either way|in (?:any|either) case|regardless|whatever the result|if your hold)\b/i;
const MOST_APPROACHES = 8;

/** Sorts a move's sentences under the results that they belong to. */
export function outlineOf(blocks: readonly Block[]): Outline {
  const outline: Outline = { passages: [], approaches: [] };
  const { passages, approaches } = outline;
  let when: Condition[] = [];
  let under: Heading | undefined;

  /** Takes off a label that splits the move in two: "Against NPCs:", or "By day: On a 10+…". */
  const scoped = (text: string): string => {
    const aimed = AIMED.exec(text);
    if (aimed && sentencesOf(text.slice(aimed[0].length)).some(startsWithResult)) {
      when = [condition("target", "pc", Boolean(aimed[1]))];
      return text.slice(aimed[0].length);
    }
    const [found = "", label = ""] = /^(\p{L}[\p{L} ]{2,30}): /u.exec(text) ?? [];
    const labels = label && !/^(?:results?|effects?|outcomes?)$/i.test(label) && !startsWithResult(text);
    if (!labels || !startsWithResult(text.slice(found.length)) || approaches.length >= MOST_APPROACHES) return text;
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
    if (last?.list || (last?.text && !(/^(?:choose|pick)/i.test(text) && pickIn(text)))) under = undefined;

    for (const clause of sentencesOf(scoped(text)).flatMap(clausesOf)) {
      const previous = passages.at(-1);
      if (clause.results) under = { results: clause.results, when };
      else if (previous?.text && under) {
        const spending = isAboutSpending(clause.text) && !holdsIn(clause.text).length;
        const shared = isOnlyCount(previous.text) && under.results.includes("partial") && !holdsIn(clause.text).length;
        if (spending || shared || GENERAL.test(clause.text)) under = undefined;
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
      passages.push({ text: inline?.lead ?? clause.text, under, paragraph, list });
    }
  });
  return outline;
}
