import { type Consequence, consequence } from "../../rules/content/consequence.ts";
import type { Data } from "../../util/paths.ts";
import { parse } from "../../util/shape.ts";
import { NUMBER, numberOf, pattern, plainPunctuation, sentencesOf, THEM } from "./text.ts";
import { type PasteWarning, warning } from "./warning.ts";

const MODIFIER = "(?:take|get|gain|have|suffer)s? (?:an? )?([-+]) ?([1-9]) ?(forward|ongoing)\\b";
const EXPERIENCE = `(?:mark|gain)s? (?:(${NUMBER}|an) )?(?:experience|xp)\\b`;
const HARM = "(take|suffer|inflict|deal)s? ([1-9])[ -]?harm\\b( \\(?ap\\b)?";
const CONSEQUENCE = pattern(`\\b(?:${MODIFIER}|${EXPERIENCE}|${HARM})`, "g");

const ADVERBS = "(?:(?:also|then|still|will|each) ){0,2}$";
const BY_YOU = pattern(`(?:^|[,;:] |- |\\b(?:you|and|but) )${ADVERBS}`);
const BY_THEM = pattern(`\\b${THEM} ${ADVERBS}`);

/** Words that make a consequence conditional. Such a sentence is not automated. */
const UNCERTAIN = /\b(?:if|unless|or|may|can|might|could|instead|either|not|never|while|for (?:each|every))\b|n't/i;
/** Looks like a rule, so the user is warned if nothing was read from it. */
const MECHANICAL =
  /^as (?:above|(?:on |for )?(?:an? )?\d)|[-+] ?\d ?(?:forward|ongoing|armor|harm|hx)|\btakes? [-+]\d|\d[ -](?:harm|armor)|\bmarks? (?:an )?(?:experience|xp)|\bheals? \d|\dd\d+ damage/i;

function modifierOf([, sign, amount, kind = ""]: RegExpExecArray, after: string): Data {
  const againstTarget = /^ against (?:them|him|her|it)\b/i.test(after);
  const fact = againstTarget
    ? ""
    : (/^ (?:when(?:ever)? |(?=(?:to|for|on|against) ))([^.,;(]{1,80})/i.exec(after)?.[1] ?? "");
  const narrowed = /^(?:to|on) (?:all|any|your next)\b/i.test(fact) ? "" : fact.replace(/ until .*/i, "").trim();
  return {
    type: "modifier",
    amount: Number(`${sign}${amount}`),
    kind: kind.toLowerCase(),
    againstTarget,
    fact: narrowed,
  };
}

function consequenceOf(match: RegExpExecArray, text: string): Consequence | undefined {
  const before = text.slice(Math.max(0, match.index - 40), match.index);
  const theirs = BY_THEM.test(before);
  // In "they flee and take 1-harm", the subject is further back.
  const inherited = /\b(?:and|but) $/i.test(before) && !/^(?:you|take|mark|hold|choose)\b/i.test(text);
  if (!theirs && (inherited || !BY_YOU.test(before))) return undefined;

  const to = theirs ? "target" : "self";
  const [found, sign, , , marks, verb, harm, piercing] = match;
  const end = match.index + found.length;
  if (sign) return parse(consequence, { ...modifierOf(match, text.slice(end, end + 100)), to });
  if (!verb) return parse(consequence, { type: "experience", to, amount: numberOf(marks ?? "1") });
  const victim = /take|suffer/i.test(verb) ? to : theirs ? "self" : "target";
  return parse(consequence, { type: "harm", to: victim, amount: Number(harm), tags: piercing ? ["ap"] : [] });
}

/** The modifiers, experience and harm in a passage, where it is certain that they happen and to whom. */
export function consequencesIn(passage: string, warnings: PasteWarning[]): Consequence[] {
  return sentencesOf(passage).flatMap((sentence) => {
    const text = plainPunctuation(sentence);
    const uncertain = UNCERTAIN.test(text.replace(/\buntil [^.;]{0,100}/gi, "")) || /^when/i.test(text);
    const read = uncertain ? [] : [...text.matchAll(CONSEQUENCE)].map((match) => consequenceOf(match, text));
    const found = read.filter((one) => one !== undefined);
    if (found.length < read.length || (!found.length && MECHANICAL.test(text)))
      warnings.push(warning("byHand", sentence));
    for (const one of found) if (one.type === "modifier" && one.fact) warnings.push(warning("fact", one.fact));
    return found;
  });
}
