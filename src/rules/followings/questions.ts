/** Picks that a card must ask for. */
export interface FollowingQuestion<Id extends string = string> {
  id: Id;
  count: number;
  options: { id: string; text: string }[];
}

/** The ids of the options picked so far, by the id of their question. */
export type FollowingAnswers = Record<string, readonly string[] | undefined>;

/** False if the count is zero or covers every option, so that there is nothing to pick. */
export const leavesAChoice = ({ count, options }: FollowingQuestion): boolean => count > 0 && count < options.length;

/** Picks that do not fit, such as those left from before a roll was revised, are ignored. */
export function answerTo(question: FollowingQuestion, answers: FollowingAnswers): { ids: string[]; complete: boolean } {
  const offered = question.options.map((option) => option.id);
  const picked = leavesAChoice(question) ? [...new Set(answers[question.id])] : offered;
  const ids = picked.filter((id) => offered.includes(id)).slice(0, question.count);
  return { ids, complete: ids.length === Math.min(question.count, offered.length) };
}
