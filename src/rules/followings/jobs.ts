import { int, oneOf, record, text, type Value } from "../../util/shape.ts";
import type { ConsequenceOf } from "../content/consequence.ts";
import { type Job, JOB_KINDS, type JobKind } from "../content/job.ts";
import { part, type Part, type Sum, total } from "../sum.ts";
import { answerTo, type FollowingAnswers, type FollowingQuestion, leavesAChoice } from "./questions.ts";

export type JobsState = ConsequenceOf<"jobs">["state"];

/** What a card keeps of a job that is being worked. The id is its item's. */
export const workedJobShape = record({
  id: text(),
  name: text(),
  kind: oneOf(JOB_KINDS),
  barter: int(),
  profit: text(),
  catastrophe: text(),
  detail: text(),
});
export type WorkedJob = Value<typeof workedJobShape>;

export interface JobsOutcome {
  /** False until the catastrophe is picked. Nothing is paid before then. */
  complete: boolean;
  profits: WorkedJob[];
  catastrophes: WorkedJob[];
  barter: number;
}

/** How many jobs can be worked at once: what the character's effects give, and 1 for each job taken in play. */
export function juggling(fromEffects: Part[], jobs: Pick<Job, "name" | "addsJuggling">[]): Sum {
  const added = jobs.filter((job) => job.addsJuggling).map((job) => part(job.name, 1));
  const parts = [...fromEffects, ...added];
  return { value: total(parts), parts };
}

/** Whether one more job of this kind is beyond those that the character's theme starts with. */
export function isExtraJob(kind: JobKind, held: Job[], starting?: Record<JobKind, number>): boolean {
  return held.filter((job) => job.kind === kind && !job.addsJuggling).length >= (starting?.[kind] ?? 0);
}

export function workedJob(id: string, { name, kind, barter, profit, catastrophe, detail }: Job): WorkedJob {
  return { id, name, kind, barter, profit, catastrophe, detail };
}

/** Empty unless there is a real choice. */
export function jobQuestions(jobs: WorkedJob[], state: JobsState): FollowingQuestion<"job-catastrophe">[] {
  return [catastropheQuestion(jobs, state)].filter(leavesAChoice);
}

export function resolveJobs(jobs: WorkedJob[], state: JobsState, answers: FollowingAnswers = {}): JobsOutcome {
  const { ids, complete } = answerTo(catastropheQuestion(jobs, state), answers);
  const profits = complete ? jobs.filter((job) => !ids.includes(job.id)) : [];
  return {
    complete,
    profits,
    catastrophes: jobs.filter((job) => ids.includes(job.id)),
    barter: profits.reduce((sum, job) => sum + job.barter, 0),
  };
}

function catastropheQuestion(jobs: WorkedJob[], state: JobsState): FollowingQuestion<"job-catastrophe"> {
  // A mixed result always leaves one profit, so a lone job is safe.
  const count = { profit: 0, mixed: jobs.length > 1 ? 1 : 0, catastrophe: jobs.length }[state];
  return { id: "job-catastrophe", count, options: jobs.map(({ id, name }) => ({ id, text: name })) };
}
