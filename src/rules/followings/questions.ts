/** Picks that a card must ask for. */
export interface Question<Id extends string = string> {
  id: Id;
  count: number;
  options: { id: string; text: string }[];
}

/** The ids of the options picked so far, by the id of their question. */
export type Answers = Record<string, readonly string[] | undefined>;

/** A question whose count covers every option answers itself. */
export const isOpen = ({ count, options }: Question): boolean => count > 0 && count < options.length;

/** Picks that do not fit, such as those left from before a roll was revised, are ignored. */
export function answerTo(question: Question, answers: Answers): { ids: string[]; complete: boolean } {
  const offered = question.options.map((option) => option.id);
  const picked = isOpen(question) ? [...new Set(answers[question.id])] : offered;
  const ids = picked.filter((id) => offered.includes(id)).slice(0, question.count);
  return { ids, complete: ids.length === Math.min(question.count, offered.length) };
}
