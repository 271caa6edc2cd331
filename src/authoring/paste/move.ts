import type { Effect } from "../../rules/content/effect.ts";
import { type Move, moveFields, type Outcome } from "../../rules/content/move.ts";
import type { RollStat } from "../../rules/stats.ts";
import { parse, record } from "../../util/shape.ts";
import { consequencesIn } from "./consequences.ts";
import { conditionsOf, effectIn, type NamedMove } from "./effects.ts";
import { nameFrom, tidyName } from "./names.ts";
import { outcomesOf, type ParsedOutcomes } from "./outcomes.ts";
import { outlineOf, type OutlinePassage } from "./outline.ts";
import { ODD_RANGE } from "./results.ts";
import { rollIn, withoutRoll } from "./roll.ts";
import type { MoveText } from "./split.ts";
import { asSentence, capitalised, escapeHtml, isTrigger, plainPunctuation } from "./text.ts";
import { type PasteWarning, warning } from "./warning.ts";

function descriptionOf(passages: readonly OutlinePassage[], stray: readonly string[]): string {
  const html = stray.map((text) => `<p>${escapeHtml(text)}</p>`);
  let sentences: string[] = [];
  passages.forEach(({ text, list, paragraph }, i) => {
    if (text) sentences.push(capitalised(text));
    if (!list && passages[i + 1]?.paragraph === paragraph) return;
    if (sentences.length) html.push(`<p>${escapeHtml(sentences.join(" "))}</p>`);
    if (list) html.push(`<ul>${list.options.map((option) => `<li>${escapeHtml(option)}</li>`).join("")}</ul>`);
    sentences = [];
  });
  return html.join("");
}

function moveTargetOf({ outcomes, lists }: ParsedOutcomes, stats: readonly RollStat[]): Move["target"] {
  if (stats.length === 1 && stats[0] === "hx") return "pc";
  const consequences = [...outcomes, ...lists.flatMap(({ options }) => options)].flatMap((cause) => cause.consequences);
  const needsTarget =
    stats.includes("hx") ||
    outcomes.some(({ picks, when }) => picks.some(({ by }) => by === "target") || when[0]?.on === "target") ||
    consequences.some((c) => c.type === "hold" && c.holder === "target");
  if (needsTarget) return "one";
  const affectsTarget = consequences.some(
    (c) => ("to" in c && c.to === "target") || (c.type === "modifier" && c.againstTarget),
  );
  return affectsTarget ? "optional" : "none";
}

function resultWarnings(outcomes: readonly Outcome[]): PasteWarning[] {
  const stated = new Set(outcomes.flatMap(({ results }) => results));
  if (!stated.size) return [warning("noResults")];
  return [
    ...(stated.has("full") ? [] : [warning("missingResult", "10+")]),
    ...(stated.has("partial") ? [] : [warning("missingResult", "7–9")]),
    ...(stated.has("advanced") ? [warning("advanced")] : []),
  ];
}

/** The outcome of a move that has no roll, such as "When you drink deep, take +1 forward." */
function unrolledOutcome(trigger: string, warnings: PasteWarning[]): Outcome[] {
  const comma = /^when/i.test(trigger) ? trigger.lastIndexOf(", ") : -1;
  const plain = comma > 0 && !/ongoing|\b(?:if|may|can)\b/i.test(trigger);
  const consequences = consequencesIn(plain ? trigger.slice(comma + 2) : trigger, warnings);
  if (!plain && consequences.length) warnings.push(warning("byHand", trigger));
  return plain && consequences.length ? [{ results: [], when: [], text: "", picks: [], consequences }] : [];
}

/** Leaves the slug blank: `parseMoves` makes it unique among the pasted moves. */
export function readMove(moveText: MoveText, known: readonly NamedMove[]): { move: Move; warnings: PasteWarning[] } {
  const warnings: PasteWarning[] = [];
  const { passages, approaches } = outlineOf(moveText.blocks);
  const firstResult = passages.findIndex(({ scope }) => scope);
  const hasResults = firstResult >= 0;
  const opening = hasResults ? passages.slice(0, firstResult) : passages;
  const triggerPassage = opening.find(({ text }) => isTrigger(text)) ?? opening[0];
  const triggerText = triggerPassage?.text ?? "";
  const name = tidyName(moveText.name) || nameFrom(triggerText);

  const effectOf = new Map(
    hasResults ? [] : opening.map((passage) => [passage, effectIn(passage.text, known, warnings)]),
  );
  const effects: Effect[] = [...effectOf.values()].filter((effect) => effect !== undefined);
  const withoutEffects = opening.filter((passage) => !effectOf.get(passage));
  const rolled = rollIn(
    withoutEffects.flatMap(({ text, list }) => [text, ...(list?.options ?? [])]),
    hasResults ? name : "",
  );
  // "When you roll+Str, take +1" mentions a roll, but does not make one.
  const onlyMentionsRoll = !hasResults && /^when(?:ever)? you roll/i.test(triggerText);
  let stats = onlyMentionsRoll ? [] : rolled.stats;
  if (!onlyMentionsRoll) warnings.push(...rolled.warnings);

  if (hasResults && !stats.length) {
    const when = conditionsOf(triggerText, known, warnings);
    if (when) effects.push({ type: "results", mode: "add", when });
    else {
      stats = ["nothing"];
      warnings.push(warning("noStat"));
    }
  }

  const triggered = isTrigger(triggerText);
  const parsed = outcomesOf(passages, triggered || stats.length > 0, warnings);
  const plain = stats.length === 1 && !rolled.warnings.length;
  const trigger = asSentence(plain ? withoutRoll(triggerText) : triggerText);
  const rest = parsed.rest.map((passage) => {
    const isTriggerPassage = passage.text === triggerPassage?.text && passage.paragraph === triggerPassage.paragraph;
    if (!isTriggerPassage && !effectIn(passage.text, [], [])) {
      if (consequencesIn(passage.text, warnings).length) warnings.push(warning("byHand", passage.text));
    }
    return isTriggerPassage || (plain && !withoutRoll(passage.text)) ? { ...passage, text: "" } : passage;
  });
  const unrolled = stats.length || effects.length ? [] : unrolledOutcome(trigger, warnings);
  const outcomes = [...unrolled, ...parsed.outcomes];

  if (stats.length) warnings.push(...resultWarnings(outcomes));
  else if (!triggered && !moveText.name && !effects.length) warnings.push(warning("notAMove"));
  const odd = passages.find(({ text }) => ODD_RANGE.test(plainPunctuation(text)));
  if (odd) warnings.push(warning("oddRange", odd.text));
  if (moveText.stray.length) warnings.push(warning("stray", moveText.stray.join(" ")));

  const openingText = opening.map(({ text }) => text).join(" ");
  const system = parse(record(moveFields), {
    trigger,
    description: descriptionOf(rest, moveText.stray),
    occasion: stats.length && /\b(?:start|beginning) of (?:\w+ )?session/i.test(trigger) ? "session-start" : "any",
    rolls: stats.map((stat) => ({ stat })),
    spendCap: Number(
      /\b(?:max(?:imum)?\.?|up to) (?:of |roll)?\+?([1-9])\b/i.exec(stats.length ? openingText : "")?.[1] ?? 3,
    ),
    following: stats.includes("tithe") ? "cult" : stats.includes("trade") ? "holding" : null,
    target: moveTargetOf({ ...parsed, outcomes }, stats),
    approaches,
    outcomes,
    lists: parsed.lists,
    spends: parsed.spends,
    effects,
  });
  return { move: { ...system, name }, warnings };
}
