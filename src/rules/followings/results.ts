import type { Consequence, ConsequenceOf } from "../content/consequence.ts";
import { option } from "../content/move.ts";
import { type Want, wantPurse, wantSet } from "../ledger/change.ts";
import type { Question } from "../moves/group.ts";
import type { Reading } from "../moves/read.ts";
import type { Roll } from "../moves/roll.ts";
import { parse } from "../shape.ts";
import { phrase } from "../sum.ts";
import { type FortuneOutcome, fortuneQuestions, settleFortune } from "./fortune.ts";
import { jobQuestions, type JobsOutcome, settleJobs } from "./jobs.ts";
import type { Answers } from "./questions.ts";

/** The picks that a fortune or a stretch of work puts on the card. */
export function questionsRaisedBy(consequence: Consequence, roll: Roll): Question[] {
  const raised = [
    ...(consequence.type === "fortune" && roll.fortune ? fortuneQuestions(roll.fortune, consequence.state) : []),
    ...(consequence.type === "jobs" ? jobQuestions(roll.jobs, consequence.state) : []),
  ];
  return raised.map(({ id, count, options }) => ({
    key: id,
    term: id,
    label: "",
    count,
    by: "roller",
    optional: false,
    repeat: false,
    answer: false,
    options: options.map((offered) => parse(option, offered)),
  }));
}

const answersIn = ({ groups }: Reading): Answers => Object.fromEntries(groups.map(({ key, chosen }) => [key, chosen]));

export function fortuneOf({ state }: ConsequenceOf<"fortune">, reading: Reading): FortuneOutcome | undefined {
  return reading.roll.fortune ? settleFortune(reading.roll.fortune, state, answersIn(reading)) : undefined;
}

export function workOf({ state }: ConsequenceOf<"jobs">, reading: Reading): JobsOutcome {
  return settleJobs(reading.roll.jobs, state, answersIn(reading));
}

export function wantsOfFortune(consequence: ConsequenceOf<"fortune">, reading: Reading): Want[] {
  const { following, roller } = reading.roll;
  const outcome = fortuneOf(consequence, reading);
  if (!following || !outcome) return [];
  return [
    wantSet(following, "fortune", outcome.fortune, phrase(`fortune-${consequence.state}`)),
    ...(outcome.barter ? [wantPurse(roller, "fortune", "barter", outcome.barter)] : []),
  ];
}

export function wantsOfJobs(consequence: ConsequenceOf<"jobs">, reading: Reading): Want[] {
  const { barter } = workOf(consequence, reading);
  return barter ? [wantPurse(reading.roll.roller, "jobs", "barter", barter)] : [];
}
