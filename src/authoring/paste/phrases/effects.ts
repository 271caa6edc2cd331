import type { Condition } from "../../../rules/content/condition.ts";
import { type Effect, effect } from "../../../rules/content/effect.ts";
import { isOneOf, STATS } from "../../../rules/stats.ts";
import { parse } from "../../../util/shape.ts";
import { condition, type Glossary, targetIs } from "./glossary.ts";
import { targetKindIn } from "./people.ts";
import { rollsIn } from "./roll.ts";
import { pattern, spanOf, type TextSpan, trimmed } from "./text.ts";

/** Words that give a standing effect, such as "you get +1 Str". */
export interface EffectPhrase extends TextSpan {
  effect: Effect;
}

const MAX_FACT_LENGTH = 80;

const factOf = (words: string): Condition[] =>
  words ? [condition("fact", words.slice(0, MAX_FACT_LENGTH).trim())] : [];

/** The conditions for words that name a known move, such as "when you test your courage in the dark". */
export function moveConditionsIn(circumstance: string, glossary: Glossary): Condition[] | undefined {
  const action = /^(?:when(?:ever)? you (?:try to )?|to |for )([^.;]{1,200})/i.exec(circumstance)?.[1] ?? "";
  // One move cannot stand for "this or that".
  const move = /, or\b/i.test(action) ? undefined : glossary.moveAt(action.split(",")[0] ?? "");
  if (!move || move.rest.startsWith("or ")) return undefined;
  const kind = targetKindIn(move.rest);
  return [...move.when, ...(kind ? [targetIs(kind)] : factOf(move.rest))];
}

const asFact = (circumstance: string): Condition[] =>
  factOf(circumstance.replace(/^(?:when(?:ever)?|while|if|(?:as|so) long as) /i, "").toLowerCase());

/** What the sentence says around a phrase, without the words that only lead up to it. */
function circumstanceOf(text: string, { start, end }: TextSpan): string {
  const lead = text.slice(0, start);
  const before =
    lead.slice(0, -30) + lead.slice(-30).replace(/\b(?:you )?(?:(?:can|may) )?(?:always |choose to )?$/i, "");
  return trimmed(`${trimmed(before)} ${trimmed(text.slice(end).replace(/\.$/, ""))}`);
}

function swapIn(text: string, glossary: Glossary): EffectPhrase | undefined {
  const roll = rollsIn(text, glossary).find(({ insteadOf }) => insteadOf !== undefined);
  const stat = roll?.stats.length === 1 ? glossary.stat(roll.stats[0] ?? "") : undefined;
  if (!roll || !stat) return undefined;

  // In "roll+Wis to haggle instead of Cha", the circumstance is inside the phrase.
  const inner = / ((?:to|for|when) .{1,80}?),? (?:instead|rather|in place)/i.exec(
    text.slice(roll.start, roll.end),
  )?.[1];
  const circumstance = inner ?? circumstanceOf(text, roll);
  const replaced = glossary.stat(roll.insteadOf ?? "");
  if (roll.insteadOf && !replaced && !moveConditionsIn(circumstance, glossary)) return undefined;
  const when = moveConditionsIn(circumstance, glossary) ?? [
    ...(replaced ? [condition("stat", replaced)] : []),
    ...asFact(circumstance),
  ];
  return when.length ? { ...roll, effect: parse(effect, { type: "swap", stat, when }) } : undefined;
}

const MAXIMUM =
  "(?: ?\\((?:max\\w{0,4}\\.? (?:of )?|\\w{1,12} ?)[-+]?\\d\\)|,? (?:up )?(?:to a )?max\\w{0,4} (?:of )?\\+?\\d)?";
const RAISE = pattern(
  "(?:^|(?:^|(?<=, )|\\byou (?:also |always )?)(?:get|gain|take|have|add|start with|count as having) )(?:an additional )?(?<sign>[-+])? ?(?<size>[1-3])[ -]?" +
    `(?:to )?(?:your )?(?<name>\\p{L}{2,20})\\b${MAXIMUM}`,
  "u",
);
const INCREASE = pattern(`^(?:increase|raise) your (?<name>\\w{2,20}) by \\+?(?<size>[1-3])${MAXIMUM}`);
const CIRCUMSTANCE = /^(?:when(?:ever)?|while|if|(?:as|so) long as|against|in) /i;

function raiseIn(text: string, glossary: Glossary): EffectPhrase | undefined {
  const match = RAISE.exec(text) ?? INCREASE.exec(text);
  if (!match) return undefined;
  const { size, name = "" } = match.groups ?? {};
  const sign = match.groups?.sign ?? (/\b(?:add|increase|raise)\b/i.test(match[0]) ? "+" : undefined);
  const [span, amount, stat] = [spanOf(match), Number(`${sign ?? ""}${size}`), glossary.stat(name)];
  const circumstance = circumstanceOf(text, span);

  if (/^armou?r$/i.test(name) && (!circumstance || CIRCUMSTANCE.test(circumstance))) {
    const armor = { type: "armor", amount, mode: sign ? "add" : "base", when: asFact(circumstance) };
    return /\b(?:forward|ongoing|instead|or)\b|\d/i.test(text.slice(span.end))
      ? undefined
      : { ...span, effect: parse(effect, armor) };
  }
  const raises = sign && /^(?:$|and )/i.test(circumstance) && isOneOf(STATS, stat);
  return raises ? { ...span, effect: parse(effect, { type: "stat", stat, amount }) } : undefined;
}

/** The stat swap, raise or armor that a sentence states. */
export const effectIn = (text: string, glossary: Glossary): EffectPhrase | undefined =>
  swapIn(text, glossary) ?? raiseIn(text, glossary);
