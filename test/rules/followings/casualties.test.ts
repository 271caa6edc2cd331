import { expect, test } from "vitest";
import { casualties, leaderShare } from "../../../src/rules/followings/casualties.ts";

test.each([
  [0, "none", "none", "always"],
  [1, "few", "none", "always"],
  [2, "many", "couple", "any-leader"],
  [3, "most", "several", "strong-or-present"],
  [4, "most-badly", "many", "strong-and-present"],
  [5, "the-rest", "nearly-all", "never"],
  [9, "the-rest", "nearly-all", "never"],
])("a gang at harm %i", (harm, wounded, dead, holds) => {
  expect(casualties(harm)).toEqual({ wounded, dead, holds });
});

test("a leader takes the gang's harm, or 1 less in the ranks", () => {
  expect([leaderShare(3, "leading"), leaderShare(3, "ranks"), leaderShare(3, "away")]).toEqual([3, 2, 0]);
  expect(leaderShare(0, "ranks")).toBe(0);
});
