import type { Chooser } from "../../rules/content/consequence.ts";
import { GM, NUMBER, numberOf, pattern, plainPunctuation, sentencesOf, THEM, trimmed } from "./text.ts";

const FILLER =
  "(?:'ll| (?:can|may|will|must|also|instead|then|still|each|nevertheless|(?:gets?|ha(?:ve|s)) to)){0,4} $";
const BY_GM = pattern(`\\b${GM}(?: (?:can|may|will) [\\w ]{1,30} or)?${FILLER}`);
const BY_THEM = pattern(`\\b(?:${THEM}|(?:the|your) (?:prey|quarry|npc|other player|listener|crowd))${FILLER}`);

function chooserBefore(before: string): Chooser {
  return BY_GM.test(before) ? "gm" : BY_THEM.test(before) ? "target" : "roller";
}

const textBefore = (text: string, at: number): string => text.slice(Math.max(0, at - 50), at);
const isAdditional = (text: string): boolean => /\b(?:additional|extra|another|more)\b/i.test(text);

export interface HoldPhrase {
  amount: number;
  forward: number;
  holder: Chooser;
  /** It adds to the hold of a broader result, as in "hold 1 more". */
  additional: boolean;
}

const HOLD = pattern(
  `\\bholds?[ -]?\\+?(${NUMBER})\\b(?: ?\\+ ?(\\d))?(?![ -]for[ -](?:1|one)| of\\b)( more)?|` +
    `(?:^|\\b(?:gain|get|take|have|has|receive|earn)s? )(?:an? (?:additional|extra) )?\\+?(${NUMBER})(?: more)?[ -]holds?\\b|` +
    `^spend (${NUMBER})\\.?$`,
  "g",
);

export function holdsIn(clause: string): HoldPhrase[] {
  const text = plainPunctuation(clause);
  return [...text.matchAll(HOLD)].flatMap((match) => {
    const before = textBefore(text, match.index);
    if (/\b(?:your|their|spend|spends|that|the) $/i.test(before)) return [];
    const amount = numberOf(match[1] ?? match[4] ?? match[5] ?? "");
    return {
      amount,
      forward: Number(match[2] ?? 0),
      holder: chooserBefore(before),
      additional: isAdditional(match[0]),
    };
  });
}

export interface PickPhrase {
  /** Infinity is all of them. */
  count: number;
  by: Chooser;
  optional: boolean;
  additional: boolean;
  /** The words can only refer to a list of options, so a missing list gets a warning. */
  needsList: boolean;
}

const WHOM = `(?: (?:the ${GM}|them|their player|him|her|you))?`;
const COUNTED = pattern(
  `\\b(choose|pick|select|ask)(?:e?s)?${WHOM}(?: (?:just|only|either|any|exactly))?( up to)? (?:(${NUMBER})(?: (?:or|to) |-))?` +
    `(${NUMBER}|both|all|any|another|something|an?)\\b( more| additional| extra)?`,
);
const OF_THESE = pattern(
  `(?:\\b(?:take|get|gain|do|suffer|face|name|answer)s? )?\\b(${NUMBER}|both|all) (?:\\w{1,12} )?(?:of (?:these|the following|the options)|from (?:the|this) list)`,
);
const ALL = pattern(
  `(?:^|\\b(?:get|take|do|gain|have) )(?:both|all(?: (${NUMBER}))?)(?:$|[.:,;]| appl| happen| are true| of the)`,
);
const OPEN = pattern("\\b(?:choose|pick)s?(?::| from\\b| between\\b)");

export function pickIn(clause: string): PickPhrase | undefined {
  const text = plainPunctuation(clause);
  const counted = COUNTED.exec(text);
  const isArticle = /^(?:an?|another|something)$/i.test(counted?.[4] ?? "");
  const match =
    (isArticle ? undefined : counted) ?? OF_THESE.exec(text) ?? ALL.exec(text) ?? counted ?? OPEN.exec(text);
  if (!match) return undefined;

  const before = textBefore(text, match.index);
  const word = (match === counted ? match[4] : (match[1] ?? /\b(?:both|all)\b/i.exec(match[0])?.[0] ?? "1")) ?? "";
  if (
    match === counted &&
    isArticle &&
    !/[:]|\b(?:list|below|above|following|options?|questions?|these)\b|another/i.test(text.slice(match.index))
  )
    return undefined;
  const allowed =
    /\b(?:can|may)(?: \w+)? $/i.test(before) && /^(?:choose|pick)/i.test(match[0]) && !/instead/i.test(before);
  const named =
    pattern(`\\b${GM}(?:'s choice| chooses| picks| decides)`).test(text) &&
    !/^(?:choose|pick|ask|select)/i.test(match[0]);
  return {
    count: /^(?:all|any)$/i.test(word) ? Infinity : /^both$/i.test(word) ? 2 : numberOf(word),
    by: named ? "gm" : chooserBefore(before),
    optional: allowed || /^any$/i.test(word) || (match === counted && Boolean(match[2] ?? match[3])),
    additional: isAdditional(match[0]),
    needsList: !isArticle && !/^(?:ask|both|all)/i.test(match[0]),
  };
}

const CHOOSING = pattern(`\\b(?:choose|pick)s? ${NUMBER}\\b`, "g");
export const picksTwice = (clause: string): boolean => (clause.match(CHOOSING)?.length ?? 0) > 1;

/** The number in "On a 7-9, just 1", which continues the hold or pick of the result before it. */
export function bareNumber(clause: string): number | undefined {
  const word = BARE_NUMBER.exec(clause)?.[1];
  return word ? numberOf(word) : undefined;
}
const BARE_NUMBER = pattern(
  `^(?:you )?(?:only |just )?(?:get )?(?:only |just )?(${NUMBER})(?: only)?(?:$|[.:]|,? but\\b)`,
);

const ONLY_COUNT = pattern(
  `^(?:(?:you|they|the ${GM}) )?(?:(?:holds?|chooses?|picks?) (?:up to )?${NUMBER}(?: ?\\+ ?\\d)?|ask ${NUMBER}|${NUMBER})[.:]?$`,
);
/** Whether the clause only states a count, which the card shows anyway. */
export const isOnlyCount = (clause: string): boolean => ONLY_COUNT.test(trimmed(clause));

export const isAboutSpending = (text: string): boolean =>
  /\bspen[dt]/i.test(text) && /\bholds?\b|\b(?:1|one)[ -]for[ -](?:1|one)\b|^spend (?:1|one|them|it) to\b/i.test(text);

export const offersOptions = (text: string): boolean => pickIn(text) !== undefined || isAboutSpending(text);

/** Whether the lines after this paragraph could be options, even with no bullets. */
export function leadsToList(text: string): boolean {
  const last = sentencesOf(text).at(-1) ?? "";
  if (last.endsWith(":")) return !/^[^a-z]*$|^(?:on an? )?(?:\S+ )?(?:hit|miss|[-–+\d]+):$/i.test(last.slice(-40));
  return (
    pickIn(last)?.needsList === true &&
    !last.includes(": ") &&
    /(?:\d|one|two|three|below|following|list)\.?$/i.test(last.slice(-12))
  );
}

/** Options that run on after a colon: "choose 1: this, that, or the other". */
export function inlineOptions(sentence: string): { lead: string; options: string[] } | undefined {
  const colon = sentence.indexOf(": ");
  const lead = sentence.slice(0, colon + 1);
  if (colon < 0 || !offersOptions(lead)) return undefined;
  const rest = ` ${sentence.slice(colon + 2).replace(/\.$/, "")}`;
  const commas = rest.split(", ").length > 2 || !rest.includes(" or ") ? /,(?: or)? | or (?=[^,]{1,80}$)/i : /, or /i;
  const separators = [/ [-–—*] | \(?[a-h1-9]\) /, /;(?: or)? /i, / \/ /, /(?<=\?) /, commas, / or /i];
  const options = separators
    .map((separator) => rest.split(separator).map(trimmed).filter(Boolean))
    .find((parts) => parts.length > 1);
  return options && { lead, options };
}

/** What an option costs, in picks or in hold. */
export function costOf(option: string): number {
  const [, counts, spent, noted] = COST.exec(option) ?? [];
  return numberOf(counts ?? spent ?? noted ?? "1");
}
const COST = pattern(
  `\\bcounts as (${NUMBER}) (?:choices|options|picks)|^(?:spend )?(${NUMBER})[ -]hold\\b|\\((?:costs )?(${NUMBER})[ -]hold\\)`,
);
