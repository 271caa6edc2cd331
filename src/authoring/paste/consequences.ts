import { type Consequence, consequence } from "../../rules/content/consequence.ts";
import { parse } from "../../util/shape.ts";
import { type Doubt, doubt } from "./doubt.ts";
import { fold, NUMBER, numberOf, pattern, sentencesOf, THEM } from "./words.ts";

const MODIFIER = "(?:take|get|gain|have|suffer)s? (?:an? )?([-+]) ?([1-9]) ?(forward|ongoing)\\b";
const EXPERIENCE = `(?:mark|gain)s? (?:(${NUMBER}|an) )?(?:experience|xp)\\b`;
const HARM = "(take|suffer|inflict|deal)s? ([1-9])[ -]?harm\\b( \\(?ap\\b)?";
const DEED = pattern(`\\b(?:${MODIFIER}|${EXPERIENCE}|${HARM})`, "g");

const ADVERBS = "(?:(?:also|then|still|will|each) ){0,2}$";
const BY_YOU = pattern(`(?:^|[,;:] |- |\\b(?:you|and|but) )${ADVERBS}`);
const BY_THEM = pattern(`\\b${THEM} ${ADVERBS}`);

/** With one of these it may not happen at all, which is for the table to say. */
const HEDGED = /\b(?:if|unless|or|may|can|might|could|instead|either|not|never|while|for (?:each|every))\b|n't/i;
const MECHANICAL =
  /^as (?:above|(?:on |for )?(?:an? )?\d)|[-+] ?\d ?(?:forward|ongoing|armor|harm|hx)|\btakes? [-+]\d|\d[ -](?:harm|armor)|\bmarks? (?:an )?(?:experience|xp)|\bheals? \d|\dd\d+ damage/i;

function modifierOf([, sign, amount, kind = ""]: RegExpExecArray, after: string): object {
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

/** Forward, ongoing, experience and harm, where the text leaves no doubt that they happen or to whom. */
export function consequencesIn(passage: string, doubts: Doubt[]): Consequence[] {
  return sentencesOf(passage).flatMap((sentence) => {
    const text = fold(sentence);
    const hedged = HEDGED.test(text.replace(/\buntil [^.;]{0,100}/gi, "")) || /^when/i.test(text);
    const read = hedged ? [] : [...text.matchAll(DEED)].map((match) => consequenceOf(match, text));
    const found = read.filter((one) => one !== undefined);
    if (found.length < read.length || (!found.length && MECHANICAL.test(text))) doubts.push(doubt("byHand", sentence));
    for (const one of found) if (one.type === "modifier" && one.fact) doubts.push(doubt("fact", one.fact));
    return found;
  });
}
