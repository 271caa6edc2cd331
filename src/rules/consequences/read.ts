import type { Condition } from "../content/condition.ts";
import type { Chooser, Consequence } from "../content/consequence.ts";
import type { Outcome } from "../content/move.ts";
import { conditionsMet, type Situation } from "../content/situation.ts";
import { groupOf, harmGivenUp, type PickQuestion } from "../rolls/group.ts";
import { targetSituation } from "../rolls/plan.ts";
import { bonusesOn, consequencesOf, type CardPassage, type RollResult } from "../rolls/result.ts";
import type { MoveRoll } from "../rolls/roll.ts";
import { totalOfRoll } from "../rolls/total.ts";
import { total } from "../sum.ts";
import { consequenceKind } from "./kinds.ts";
import { questionFor } from "./pick.ts";

/** Works out a roll's total, its texts and picks, and the consequences that they trigger. */
export function readRoll(roll: MoveRoll): RollResult {
  // Read twice, because the harm that one pick trades away may come from another further down the card.
  const unbounded = readWithin(roll, Infinity);
  const trades = unbounded.groups.some(({ options }) => options.some((o) => harmGivenUp(o.consequences) > 0));
  if (!roll.arm || !trades) return unbounded;
  const added = consequencesOf(unbounded, "attack").map(({ consequence }) => ({
    amount: Math.max(0, consequence.dealt),
  }));
  return readWithin(roll, Math.max(0, total([...roll.arm.harm, ...bonusesOn(unbounded, "harm"), ...added])));
}

/** `harm` is the roller's blow before any of it is traded away. */
function readWithin(roll: MoveRoll, harm: number): RollResult {
  const sum = totalOfRoll(roll);
  const picked: string[] = [];
  const situation: Situation = { ...roll.situation, ...targetSituation(roll.targets[0]), result: sum.results, picked };
  const result: RollResult = { ...sum, roll, situation, passages: [], groups: [], triggered: [] };
  const isMet = ({ when }: { when: Condition[] }): boolean => conditionsMet(when, situation);

  for (const [index, section] of roll.sections.entries()) {
    const replacements = roll.sections.slice(index + 1).flatMap(({ replaces, outcomes }) => (replaces ? outcomes : []));
    const stands = (name: Outcome["results"][number]): boolean =>
      sum.results.includes(name) && !replacements.some((other) => other.results.includes(name) && isMet(other));
    const fits = (outcome: Outcome): boolean =>
      (!outcome.results.length || outcome.results.some(stands)) && isMet(outcome);
    const passage: CardPassage = { section, texts: [], groups: [] };

    const ask = (question: PickQuestion): void => {
      if (!question.options.length || result.groups.some(({ key }) => key === question.key)) return;
      if (question.answer && result.groups.some(({ done }) => !done)) return;
      const earlier = result.triggered.map(({ consequence }) => consequence).filter(isMet);
      const group = groupOf(question, roll, Math.max(0, harm - harmGivenUp(earlier)));
      passage.groups.push(group);
      result.groups.push(group);
      picked.push(...group.chosen);
      for (const id of group.chosen) {
        for (const c of group.options.find((option) => option.id === id)?.consequences ?? []) trigger(c, id, group.by);
      }
    };

    const trigger = (consequence: Consequence, option: string, pickedBy: Chooser): void => {
      result.triggered.push({ consequence, section, option });
      if (!isMet(consequence)) return;
      consequenceKind(consequence).questions?.(consequence, { result, section, option }, pickedBy).forEach(ask);
    };

    section.outcomes.forEach((outcome, i) => {
      if (!fits(outcome)) return;
      if (outcome.text) passage.texts.push(outcome.text);
      for (const consequence of outcome.consequences) trigger(consequence, "", "roller");
      const later = section.outcomes.slice(i + 1).filter(fits);
      for (const picks of outcome.picks) {
        const superseded = later.some((other) => other.picks.some(({ lists }) => lists[0] === picks.lists[0]));
        if (!superseded) ask(questionFor(result, section, picks));
      }
    });
    if (passage.texts.length || passage.groups.length) result.passages.push(passage);
  }

  // Conditions are checked again at the end, because one may depend on a pick further down the card.
  result.triggered = result.triggered.filter(({ consequence }) => isMet(consequence));
  return result;
}
