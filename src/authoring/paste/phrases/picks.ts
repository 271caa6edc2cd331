import type { Chooser } from "../../../rules/content/consequence.ts";
import { contextOf, type PhraseContext } from "./context.ts";
import { GM, PERSON, type Person, personNamed } from "./people.ts";
import { RANGE, type ResultNames, resultsOf } from "./results.ts";
import { matchesOf, NUMBER, numberOf, pattern, spanOf, textAfter, textBefore, type TextSpan, trimmed } from "./text.ts";

/** Words that have someone pick from a list, such as "the GM chooses 2". */
export interface PickPhrase extends TextSpan, Pick<PhraseContext, "conditional" | "stacking" | "sureWho"> {
  /** Infinity is all of them. */
  count: number;
  /** Each of these picks that many. */
  by: Chooser[];
  /** Up to the count. */
  optional: boolean;
  /** "list" can only mean a list of options. "count" probably does. "thing" may be story, as in "choose a target". */
  of: "list" | "count" | "thing";
  /** What it counts, in the singular, as in "choose 2 boons". */
  noun: string;
  /** What is picked are questions. */
  asks: boolean;
  /** The list that it points to: the one before, that and the one after, or a result's. */
  from?: "above" | "both" | ResultNames;
}

const COUNT =
  `(?:(?:just|only|either|any|exactly) )?(?<range>up to |at least |${NUMBER}(?: or | to |-))?(?:an? (?:additional|extra) )?` +
  `(?<count>one or the other|${NUMBER}(?: or more)?|both|all(?: ${NUMBER})?|any(?: number)?|as many|another|something|an?)\\b(?![-+]\\w)` +
  "(?: (?:more|additional|extra|other|follow-?up))?";
const SOURCE =
  `(?:of|from|off)(?: among)? (?:(?:the|this) (?:\\w{1,12} )?(?:list|options|questions)|these|(?:the )?(?:following|above|below)|(?:the )?${RANGE})` +
  "(?: (?:list|options|questions))?(?: below| above)?";
const WHOM = `(?: (?:${PERSON}|the \\w{1,12}))?`;
const NOUN = "(?: (?:of your )?\\w{1,14})?";
const OPTION_NOUNS = "option|question|choice|effect|benefit|consequence|complication|cost|thing|result|outcome";
const ANY_VERB = "(?:\\b(?!(?:and|or|but|for|holds?) )[a-z]{2,12}(?: you| them)? )";

/** The ways to word a pick. Where two overlap, the first counts. */
const FORMS = [
  // "choose 2", "ask the GM one question from the list"
  `\\b(?<verb>choose|pick|select|ask)(?:e?s)?${WHOM} ${COUNT}(?:${NOUN} (?<source>${SOURCE}))?`,
  // "…and one cost"
  `(?<=#(?: \\w{1,14})? and )(?<count>${NUMBER})(?= (?:${OPTION_NOUNS})s?\\b)`,
  // "suffer one of these"
  `${ANY_VERB}??\\b${COUNT}${NOUN} (?<source>${SOURCE}|of(?=:))`,
  // "you get both", "all three apply"
  `(?<=^|[,;] |but |and )(?:you )?(?:(?:get|take|do|gain|have) )?(?<count>both|all(?: ${NUMBER})?|one or the other)(?=$|[.:;(]|, | (?:appl|happen|occur|are true))`,
  // "the GM chooses:", "pick from the list"
  `\\b(?<verb>choose|pick|select)(?:e?s)?(?: (?<source>${SOURCE})|(?=:|\\.{3}|…| from\\b)|(?<=^(?:${PERSON} )?(?:must |will |ha(?:ve|s) to )?\\w{4,7})(?=\\.?$))`,
  // "name two things:"
  `${ANY_VERB}?(?<!holds? |\\+|-)\\b(?<count>${NUMBER})(?=(?: (?!harm|hold|for)[a-z]{1,12}){0,5}:$)`,
  // "choose your weapon:"
  "\\b(?<verb>choose|pick|select)(?:e?s)?(?= [^.;#]{1,60}:$)",
].map((source) => pattern(source, "g"));

const OPTION_NOUN = pattern(`^(?:${OPTION_NOUNS})$`);
const NOT_A_NOUN =
  /^(?:and|but|or|instead|anyway|as|too|for|per|each|below|above|against|from|to|appl\w+|happens?|are|is|will|if|them|those|do)$/;
const WHOSE_CHOICE = pattern(
  `\\b(?:(your|their)|(${GM})'s) (?:choice|pick|call)\\b|\\(((?:the )?${GM}|they|you) (?:choose|pick|decide)`,
);
const WITH_GM = pattern(`\\b(?:you and the ${GM}|the ${GM} and you)(?: will| must)? each $`);
const WITH_TARGET = /\b(?:you each|you both|(?:each|both) of you|you and (?:they|(?:the|your) \w{1,12}) each) $/i;
const NAMED_LIST = pattern(`\\b(?:of|from|off) (?:the )?(${RANGE})`);

export const chooserOf = (who: Person | undefined): Chooser | undefined =>
  who === "you" ? "roller" : who === "gm" || who === "target" ? who : undefined;

function choosersOf(text: string, span: TextSpan, context: PhraseContext): Pick<PickPhrase, "by" | "sureWho"> {
  const before = textBefore(text, span.start);
  if (WITH_GM.test(before)) return { by: ["roller", "gm"], sureWho: true };
  if (WITH_TARGET.test(before)) return { by: ["roller", "target"], sureWho: false };
  const [named, owner, gm, subject] = WHOSE_CHOICE.exec(textAfter(text, span.end).split(/[:;]/)[0] ?? "") ?? [];
  const who = owner ? (/your/i.test(owner) ? "you" : "target") : named ? personNamed(gm ?? subject ?? "") : context.who;
  // Most games have a title of their own for the GM.
  const by =
    chooserOf(who) ?? (/\b[Tt]he \p{Lu}\p{L}+ (?:will |may |can |must |also )?$/u.test(before) ? "gm" : undefined);
  if (named && by) return { by: [by], sureWho: true };
  // Whoever answers a question has seldom picked it, and "they tell you one of these" does not say who picks.
  const words = text.slice(span.start, span.end);
  if (/^answer/i.test(words)) return { by: ["roller"], sureWho: false };
  return {
    by: [by ?? "roller"],
    sureWho: chooserOf(who) !== undefined && context.sureWho && !/^(?:tell|give|offer|show)/i.test(words),
  };
}

function listOf(words: string): PickPhrase["from"] {
  if (/\babove\b.{0,30}\bor\b.{0,30}(?:following|below|these)|\bor\b.{0,30}\babove\b/i.test(words)) return "both";
  const range = NAMED_LIST.exec(words)?.[1];
  return range ? resultsOf(range) : /\babove\b/i.test(words) ? "above" : undefined;
}

function pickOf(match: RegExpExecArray, isTrigger: boolean): PickPhrase | undefined {
  const text = match.input;
  const { verb = "", range = "", count: word = "", source } = match.groups ?? {};
  const span = spanOf(match);
  const context = contextOf(text, span, isTrigger);
  if (context.negated) return undefined;

  const after = textAfter(text, span.end);
  const from = listOf(match[0] + after);
  const isArticle = /^(?:an?|any|another|something)$/i.test(word) && !/^any (?:of|from)/i.test(`${word} ${source}`);
  const varies = /least/i.test(range) || /^ for (?:each|every)|^ per\b/i.test(after);
  const open = varies || (!isArticle && /^any|many|more$/i.test(word));
  const asks = /^ask/i.test(verb);
  // "Choose 1 from Payday" is a pick from some other move.
  if (!source && /^ from (?:the |your )?\p{Lu}/u.test(after) && !text.endsWith(":")) return undefined;
  // "Spend your luck to choose:" is a price list.
  if (!word && /\b(?:spend|use|pay) [^,.;]{1,30} to $/i.test(textBefore(text, span.start))) return undefined;
  const next = /^ (?:of (?:the |your |their )?)?([a-z]{1,20})/i.exec(after)?.[1]?.toLowerCase() ?? "";
  const noun = NOT_A_NOUN.test(next) ? "" : next.replace(/s$/, "");
  const listed = isArticle && !source ? !noun && word === "another" : !noun || OPTION_NOUN.test(noun);
  return {
    ...span,
    ...choosersOf(text, span, context),
    count: open || /^all/i.test(word) ? Infinity : /^both$/i.test(word) ? 2 : numberOf(word),
    optional: open || range !== "" || (context.optional && context.stacking !== "replaces" && !asks),
    asks,
    conditional: context.conditional && from !== "both",
    stacking: context.stacking,
    of: listed ? "list" : source || (word && !isArticle) ? "count" : "thing",
    noun,
    from,
  };
}

/** In the order of the text. `isTrigger` is as for `contextOf`. */
export function picksIn(text: string, isTrigger = false): PickPhrase[] {
  const picks: PickPhrase[] = [];
  let rest = text;
  for (const form of FORMS) {
    for (const match of matchesOf(rest, form)) {
      const pick = pickOf(Object.assign(match, { input: text }), isTrigger);
      if (pick) picks.push(pick);
    }
    rest = rest.replace(form, (found) => "#".repeat(found.length));
  }
  return picks.sort((a, b) => a.start - b.start);
}

const BARE_COUNT = pattern(
  `^(?:(?:you|they) )?(?:only |just |still )?(?:get )?(?:only |just )?(${NUMBER})(?: only)?(?=$|[.:;]|,? (?:but|and|anyway|instead)\\b|, )`,
);

/** The number in "On a 7-9, just 1", which continues the hold or pick of the result before it. */
export function bareCountIn(text: string): (TextSpan & { count: number }) | undefined {
  const match = BARE_COUNT.exec(text);
  return match ? { ...spanOf(match), count: numberOf(match[1] ?? "") } : undefined;
}

const ONLY_COUNT = pattern(
  `^(?:${PERSON} )?(?:(?:holds?|chooses?|picks?|asks?) (?:up to )?)?${NUMBER}(?: ?\\+ ?\\d)?[.:]?$`,
);
/** Whether the clause only states a count, which the card shows anyway. */
export const isOnlyCount = (text: string): boolean => ONLY_COUNT.test(trimmed(text));
