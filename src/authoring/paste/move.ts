import type { Effect } from "../../rules/content/effect.ts";
import { type Move, moveFields, type Outcome } from "../../rules/content/move.ts";
import { parse, record } from "../../util/shape.ts";
import type { RollStat } from "../../rules/stats.ts";
import { consequencesIn } from "./consequences.ts";
import { type Doubt, doubt } from "./doubt.ts";
import { conditionsOf, effectIn, type Known } from "./effects.ts";
import { nameFrom, tidyName } from "./names.ts";
import { outcomesOf, type Played } from "./outcomes.ts";
import { outlineOf, type Passage } from "./outline.ts";
import { ODD_RANGE } from "./results.ts";
import { rollIn, withoutRoll } from "./roll.ts";
import type { Draft } from "./split.ts";
import { asSentence, capitalised, escapeHtml, fold, isTrigger } from "./words.ts";

function descriptionOf(passages: readonly Passage[], stray: readonly string[]): string {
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

function targetOf({ outcomes, lists }: Played, stats: readonly RollStat[]): Move["target"] {
  if (stats.length === 1 && stats[0] === "hx") return "pc";
  const consequences = [...outcomes, ...lists.flatMap(({ options }) => options)].flatMap((cause) => cause.consequences);
  const named =
    stats.includes("hx") ||
    outcomes.some(({ picks, when }) => picks.some(({ by }) => by === "target") || when[0]?.on === "target") ||
    consequences.some((c) => c.type === "hold" && c.holder === "target");
  if (named) return "one";
  const aimed = consequences.some(
    (c) => ("to" in c && c.to === "target") || (c.type === "modifier" && c.againstTarget),
  );
  return aimed ? "optional" : "none";
}

function doubtsOnResults(outcomes: readonly Outcome[]): Doubt[] {
  const stated = new Set(outcomes.flatMap(({ results }) => results));
  if (!stated.size) return [doubt("noResults")];
  return [
    ...(stated.has("full") ? [] : [doubt("missingResult", "10+")]),
    ...(stated.has("partial") ? [] : [doubt("missingResult", "7–9")]),
    ...(stated.has("advanced") ? [doubt("advanced")] : []),
  ];
}

/** What a move without dice does when it is made: "When you drink deep, take +1 forward." */
function unrolledOutcome(trigger: string, doubts: Doubt[]): Outcome[] {
  const comma = /^when/i.test(trigger) ? trigger.lastIndexOf(", ") : -1;
  const plain = comma > 0 && !/ongoing|\b(?:if|may|can)\b/i.test(trigger);
  const consequences = consequencesIn(plain ? trigger.slice(comma + 2) : trigger, doubts);
  if (!plain && consequences.length) doubts.push(doubt("byHand", trigger));
  return plain && consequences.length ? [{ results: [], when: [], text: "", picks: [], consequences }] : [];
}

/** The move has no slug yet, as that depends on its neighbours. */
export function readMove(draft: Draft, known: readonly Known[]): { move: Move; doubts: Doubt[] } {
  const doubts: Doubt[] = [];
  const { passages, approaches } = outlineOf(draft.blocks);
  const firstResult = passages.findIndex(({ under }) => under);
  const resulting = firstResult >= 0;
  const opening = resulting ? passages.slice(0, firstResult) : passages;
  const cue = opening.find(({ text }) => isTrigger(text)) ?? opening[0];
  const name = tidyName(draft.name) || nameFrom(cue?.text ?? "");

  const standing = new Map(resulting ? [] : opening.map((passage) => [passage, effectIn(passage.text, known, doubts)]));
  const effects: Effect[] = [...standing.values()].filter((effect) => effect !== undefined);
  const stating = opening.filter((passage) => !standing.get(passage));
  const rolled = rollIn(
    stating.flatMap(({ text, list }) => [text, ...(list?.options ?? [])]),
    resulting ? name : "",
  );
  // "When you roll+Str, take +1" speaks of a roll, and calls for none.
  const mentioned = !resulting && /^when(?:ever)? you roll/i.test(cue?.text ?? "");
  let stats = mentioned ? [] : rolled.stats;
  if (!mentioned) doubts.push(...rolled.doubts);

  if (resulting && !stats.length) {
    const when = conditionsOf(cue?.text ?? "", known, doubts);
    if (when) effects.push({ type: "results", mode: "add", when });
    else {
      stats = ["nothing"];
      doubts.push(doubt("noStat"));
    }
  }

  const triggered = isTrigger(cue?.text ?? "");
  const played = outcomesOf(passages, triggered || stats.length > 0, doubts);
  const plain = stats.length === 1 && !rolled.doubts.length;
  const trigger = asSentence(plain ? withoutRoll(cue?.text ?? "") : (cue?.text ?? ""));
  const rest = played.rest.map((passage) => {
    const isCue = passage.text === cue?.text && passage.paragraph === cue.paragraph;
    if (!isCue && !effectIn(passage.text, [], [])) {
      if (consequencesIn(passage.text, doubts).length) doubts.push(doubt("byHand", passage.text));
    }
    return isCue || (plain && !withoutRoll(passage.text)) ? { ...passage, text: "" } : passage;
  });
  const unrolled = stats.length || effects.length ? [] : unrolledOutcome(trigger, doubts);
  const outcomes = [...unrolled, ...played.outcomes];

  if (stats.length) doubts.push(...doubtsOnResults(outcomes));
  else if (!triggered && !draft.name && !effects.length) doubts.push(doubt("notAMove"));
  const odd = passages.find(({ text }) => ODD_RANGE.test(fold(text)));
  if (odd) doubts.push(doubt("oddRange", odd.text));
  if (draft.stray.length) doubts.push(doubt("stray", draft.stray.join(" ")));

  const said = opening.map(({ text }) => text).join(" ");
  const system = parse(record(moveFields), {
    trigger,
    description: descriptionOf(rest, draft.stray),
    occasion: stats.length && /\b(?:start|beginning) of (?:\w+ )?session/i.test(trigger) ? "session-start" : "any",
    rolls: stats.map((stat) => ({ stat })),
    spendCap: Number(/\b(?:max(?:imum)?\.?|up to) (?:of |roll)?\+?([1-9])\b/i.exec(stats.length ? said : "")?.[1] ?? 3),
    following: stats.includes("tithe") ? "cult" : stats.includes("trade") ? "holding" : null,
    target: targetOf({ ...played, outcomes }, stats),
    approaches,
    outcomes,
    lists: played.lists,
    spends: played.spends,
    effects,
  });
  return { move: { ...system, name }, doubts };
}
