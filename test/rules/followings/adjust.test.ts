import { expect, it } from "vitest";
import { adjusted } from "../../../src/rules/followings/adjust.ts";
import { isExtraJob } from "../../../src/rules/followings/jobs.ts";
import { job } from "./content.ts";

const number = (of: "harm" | "armor", mode: "add" | "set") =>
  ({ note: "", effect: { type: "number", of, mode, amount: 1 } }) as const;
const size = { note: "", effect: { type: "size", size: "large" } } as const;

it("drops only the adjustments that a new one overrides", () => {
  const all = { a: number("harm", "add"), b: number("armor", "add"), c: size };
  expect(Object.keys(adjusted(all, "d", number("harm", "add")))).toEqual(["a", "b", "c", "d"]);
  expect(Object.keys(adjusted(all, "d", number("harm", "set")))).toEqual(["b", "c", "d"]);
  expect(Object.keys(adjusted(all, "d", size))).toEqual(["a", "b", "d"]);
});

it("counts a job as extra once the theme's starting jobs of its kind are held", () => {
  const starting = { paying: 2, obligation: 1 };
  const held = [job("deliveries"), job("revenge"), { ...job("surveillance"), addsJuggling: true }];
  expect(isExtraJob("paying", held, starting)).toBe(false);
  expect(isExtraJob("obligation", held, starting)).toBe(true);
  expect(isExtraJob("paying", [])).toBe(true);
});
