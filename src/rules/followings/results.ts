import type { Consequence, ConsequenceOf } from "../content/consequence.ts";
import { option } from "../content/move.ts";
import { type PlannedChange, planBalance, planSet } from "../ledger/change.ts";
import type { Question } from "../rolls/group.ts";
import type { RollResult } from "../rolls/read.ts";
import type { Roll } from "../rolls/roll.ts";
import { parse } from "../../util/shape.ts";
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

const answersIn = ({ groups }: RollResult): Answers =>
  Object.fromEntries(groups.map(({ key, chosen }) => [key, chosen]));

export function fortuneOf({ state }: ConsequenceOf<"fortune">, reading: RollResult): FortuneOutcome | undefined {
  return reading.roll.fortune ? settleFortune(reading.roll.fortune, state, answersIn(reading)) : undefined;
}

export function workOf({ state }: ConsequenceOf<"jobs">, reading: RollResult): JobsOutcome {
  return settleJobs(reading.roll.jobs, state, answersIn(reading));
}

export function wantsOfFortune(consequence: ConsequenceOf<"fortune">, reading: RollResult): PlannedChange[] {
  const { following, roller } = reading.roll;
  const outcome = fortuneOf(consequence, reading);
  if (!following || !outcome) return [];
  return [
    planSet(following, "fortune", outcome.fortune, phrase(`fortune-${consequence.state}`)),
    ...(outcome.barter ? [planBalance(roller, "fortune", "barter", outcome.barter)] : []),
  ];
}

export function wantsOfJobs(consequence: ConsequenceOf<"jobs">, reading: RollResult): PlannedChange[] {
  const { barter } = workOf(consequence, reading);
  return barter ? [planBalance(reading.roll.roller, "jobs", "barter", barter)] : [];
}
