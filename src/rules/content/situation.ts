import type { Condition, Subject } from "./condition.ts";
import { slugify } from "../../util/slug.ts";

/** What is true at the moment, for each subject of a condition. */
export type Situation = Partial<Record<Subject, string[]>>;

/** Facts and tags are typed by hand, so case and spacing do not tell them apart. */
export const sameWord = (a: string, b: string): boolean => a === b || slugify(a) === slugify(b);
export const hasWord = (words: readonly string[], word: string): boolean => words.some((w) => sameWord(w, word));

export function conditionsMet(when: readonly Condition[], situation: Situation): boolean {
  return when.every(({ on, is, not }) => is.some((word) => hasWord(situation[on] ?? [], word)) !== not);
}

/** Whether the conditions could still be met, judging only by the subjects that are already known. */
export function conditionsPossible(
  when: readonly Condition[],
  situation: Situation,
  known: readonly Subject[],
): boolean {
  return conditionsMet(
    when.filter(({ on }) => known.includes(on)),
    situation,
  );
}

export function wordsOn(subject: Subject, when: readonly Condition[]): string[] {
  return when.filter(({ on }) => on === subject).flatMap(({ is }) => is);
}
