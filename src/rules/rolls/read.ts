import { conditionsMet, type Situation } from "../conditions.ts";
import type { Consequence, ConsequenceOf } from "../content/consequence.ts";
import type { Effect, EffectOf } from "../content/effect.ts";
import type { Picks } from "../content/move.ts";
import { questionsRaisedBy } from "../followings/results.ts";
import { slugify } from "../../util/slug.ts";
import { total } from "../sum.ts";
import { type Group, groupOf, harmGivenUp, type Question } from "./group.ts";
import { aimedAt } from "./plan.ts";
import type { Roll, Section } from "./roll.ts";
import { type Result, resultOf } from "./total.ts";

/** A consequence that has come about, and what to credit for it. */
export interface TriggeredConsequence<C = Consequence> {
  consequence: C;
  section: Section;
  /** The option that caused it, if it was picked. */
  option: string;
}

export interface Passage {
  section: Section;
  texts: string[];
  groups: Group[];
}

/** What a roll says, given its dice, revisions and picks. */
export interface RollResult extends Result {
  roll: Roll;
  situation: Situation;
  passages: Passage[];
  groups: Group[];
  happenings: TriggeredConsequence[];
}

export function readRoll(roll: Roll): RollResult {
  // Read twice, because the harm that one pick trades away may come from another further down the card.
  const unbounded = readWithin(roll, Infinity);
  const trades = unbounded.groups.some(({ options }) => options.some((o) => harmGivenUp(o.consequences) > 0));
  if (!roll.arm || !trades) return unbounded;
  const added = consequencesOf(unbounded, "attack").map(({ consequence }) => ({
    amount: Math.max(0, consequence.dealt),
  }));
  const bonuses = effectsOn(unbounded, "harm").map(({ effect }) => effect);
  return readWithin(roll, Math.max(0, total([...roll.arm.harm, ...bonuses, ...added])));
}

/** `harm` is the roller's blow before any of it is traded away. */
function readWithin(roll: Roll, harm: number): RollResult {
  const result = resultOf(roll);
  const picked: string[] = [];
  const situation: Situation = { ...roll.situation, ...aimedAt(roll.targets[0]), result: result.results, picked };
  const reading: RollResult = { ...result, roll, situation, passages: [], groups: [], happenings: [] };

  for (const section of roll.sections) {
    const outcomes = section.outcomes.filter(
      ({ results }) => !results.length || results.some((name) => result.results.includes(name)),
    );
    const passage: Passage = { section, texts: [], groups: [] };

    const ask = (question: Question): void => {
      if (!question.options.length || reading.groups.some(({ key }) => key === question.key)) return;
      if (question.answer && reading.groups.some(({ done }) => !done)) return;
      const earlier = reading.happenings.map((h) => h.consequence).filter(({ when }) => conditionsMet(when, situation));
      const group = groupOf(question, roll, Math.max(0, harm - harmGivenUp(earlier)));
      passage.groups.push(group);
      reading.groups.push(group);
      picked.push(...group.chosen);
      for (const id of group.chosen) {
        for (const c of group.options.find((option) => option.id === id)?.consequences ?? []) happen(c, id, group);
      }
    };
    const happen = (consequence: Consequence, option: string, from?: Group): void => {
      reading.happenings.push({ consequence, section, option });
      if (!conditionsMet(consequence.when, situation)) return;
      if (consequence.type === "pick") {
        const terms = { by: from?.by ?? "roller", optional: false, repeat: false, answer: false };
        ask(questionFor(reading, section, { ...terms, lists: consequence.lists, count: consequence.count }));
      }
      for (const question of questionsRaisedBy(consequence, roll)) ask(question);
    };

    outcomes.forEach((outcome, i) => {
      if (!conditionsMet(outcome.when, situation)) return;
      if (outcome.text) passage.texts.push(outcome.text);
      for (const consequence of outcome.consequences) happen(consequence, "");
      const later = outcomes.slice(i + 1).filter(({ when }) => conditionsMet(when, situation));
      for (const picks of outcome.picks) {
        const superseded = later.some((other) => other.picks.some(({ lists }) => lists[0] === picks.lists[0]));
        if (!superseded) ask(questionFor(reading, section, picks));
      }
    });
    if (passage.texts.length || passage.groups.length) reading.passages.push(passage);
  }

  // Judged last, because a consequence may wait on an answer further down the card.
  reading.happenings = reading.happenings.filter(({ consequence }) => conditionsMet(consequence.when, situation));
  return reading;
}

function questionFor(reading: RollResult, section: Section, { lists, ...terms }: Picks): Question {
  const found = lists.flatMap((id) => section.lists.find((list) => list.id === id) ?? []);
  const more = effectsOn(reading, "picks").filter(({ effect }) => lists.includes(effect.list));
  return {
    ...terms,
    key: `${slugify(section.slug) || "move"}~${slugify(lists[0] ?? "")}`,
    label: found[0]?.label ?? "",
    term: "",
    count: Math.max(0, terms.count + total(more.map(({ effect }) => effect))),
    options: found.flatMap(({ options }) => options).filter(({ when }) => conditionsMet(when, reading.situation)),
  };
}

/** The roller's effects of one type that bear on this card. */
export function effectsOn<T extends Effect["type"]>(
  { roll, situation }: Pick<RollResult, "roll" | "situation">,
  type: T,
  more: Situation = {},
): { source: string; effect: EffectOf<T> }[] {
  return roll.effects.filter(
    (held): held is { source: string; effect: EffectOf<T> } =>
      held.effect.type === type && conditionsMet(held.effect.when, { ...situation, ...more }),
  );
}

export function consequencesOf<T extends Consequence["type"]>(
  reading: RollResult,
  type: T,
): TriggeredConsequence<ConsequenceOf<T>>[] {
  return reading.happenings.filter((h): h is TriggeredConsequence<ConsequenceOf<T>> => h.consequence.type === type);
}

export function boostTo(reading: RollResult, of: EffectOf<"boost">["of"]): number {
  return total(effectsOn(reading, "boost").flatMap(({ effect }) => (effect.of === of ? effect : [])));
}
