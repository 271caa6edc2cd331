import { expect, test } from "vitest";
import { casualties, holdsTogether, leaderShare } from "../../../src/rules/followings/casualties.ts";

const LEADERS = [
  null,
  { strong: false, present: false },
  { strong: true, present: false },
  { strong: false, present: true },
  { strong: true, present: true },
];

test.each([
  [0, "none", "none", [true, true, true, true, true]],
  [1, "few", "none", [true, true, true, true, true]],
  [2, "many", "couple", [false, true, true, true, true]],
  [3, "most", "several", [false, false, true, true, true]],
  [4, "most-badly", "many", [false, false, false, false, true]],
  [5, "the-rest", "nearly-all", [false, false, false, false, false]],
  [9, "the-rest", "nearly-all", [false, false, false, false, false]],
])("a gang at harm %i", (harm, wounded, dead, holds) => {
  expect(casualties(harm)).toMatchObject({ wounded, dead });
  expect(LEADERS.map((leader) => holdsTogether(harm, leader))).toEqual(holds);
});

test("a leader takes the gang's harm, or 1 less in the ranks", () => {
  expect([leaderShare(3, "leading"), leaderShare(3, "ranks"), leaderShare(3, "away")]).toEqual([3, 2, 0]);
  expect(leaderShare(0, "ranks")).toBe(0);
});
