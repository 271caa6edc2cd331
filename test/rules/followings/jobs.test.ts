import { expect, test } from "vitest";
import { jobQuestions, juggling, resolveJobs, workedJob } from "../../../src/rules/followings/jobs.ts";
import { part } from "../../../src/rules/sum.ts";
import { job, jobs } from "./content.ts";

const working = (...slugs: string[]) => slugs.map((slug) => workedJob(slug, job(slug)));
const two = working("entertaining", "assassination");

test("nine jobs pay, and seven are obligations", () => {
  const pay = (kind: string) => jobs.filter((found) => found.kind === kind).map((found) => found.barter);
  expect(pay("paying").sort((a, b) => a - b)).toEqual([1, 1, 1, 1, 1, 1, 2, 2, 3]);
  expect(pay("obligation")).toEqual([0, 0, 0, 0, 0, 0, 0]);
});

test("only jobs taken in play add juggling", () => {
  const base = [part("Jack of All Trades", 2)];
  const starting = jobs.slice(0, 4);
  expect(juggling(base, starting).value).toBe(2);
  expect(juggling(base, [...starting, { ...job("revenge"), addsJuggling: true }])).toEqual({
    value: 3,
    parts: [...base, part("Revenge", 1)],
  });
});

test("two jobs on a mixed result: the player says which fails", () => {
  expect(jobQuestions(two, "mixed")).toMatchObject([{ id: "job-catastrophe", count: 1 }]);
  expect(resolveJobs(two, "mixed")).toEqual({ complete: false, profits: [], catastrophes: [], barter: 0 });
  expect(resolveJobs(two, "mixed", { "job-catastrophe": ["assassination"] })).toEqual({
    complete: true,
    profits: [two[0]],
    catastrophes: [two[1]],
    barter: 2,
  });
});

test("a lone job profits on a mixed result", () => {
  expect(jobQuestions(working("deliveries"), "mixed")).toEqual([]);
  expect(resolveJobs(working("deliveries"), "mixed")).toMatchObject({ complete: true, catastrophes: [], barter: 1 });
});

test("the other results ask nothing, and ignore an earlier pick", () => {
  const earlier = { "job-catastrophe": ["assassination"] };
  expect([...jobQuestions(two, "profit"), ...jobQuestions(two, "catastrophe")]).toEqual([]);
  expect(resolveJobs(two, "profit", earlier)).toMatchObject({ profits: two, barter: 5 });
  expect(resolveJobs(two, "catastrophe", earlier)).toMatchObject({ catastrophes: two, barter: 0 });
});
