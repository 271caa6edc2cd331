import { expect, test } from "vitest";
import { nextNames, numberedNames } from "../../../src/rules/gm/numbering.ts";

/** A leading ? hides a foe, and a leading ! fixes its name. */
const foes = (names: string[], kind = "Hound") =>
  names.map((name) => ({ name: name.replace(/^[?!]/, ""), kind, hidden: name[0] === "?", fixed: name[0] === "!" }));

test.each([
  ["one alone has no number", "Hound, Guard", "Hound, Guard"],
  ["like foes are numbered", "Hound, Guard, Hound, Hound", "Hound 1, Guard, Hound 2, Hound 3"],
  ["numbers stay, and the newcomer counts on", "Hound 2, Hound 3, Hound", "Hound 2, Hound 3, Hound 4"],
  ["a pasted token gets a new number", "Hound 1, Hound 2, Hound 2", "Hound 1, Hound 2, Hound 3"],
  ["Foundry's own numbers stay", "Hound (1), Hound (2)", "Hound (1), Hound (2)"],
  ["a copy's number is not taken", "Hound, Hound 2, !Hound 1, !Hound 2", "Hound 3, Hound 4, Hound 1, Hound 2"],
  ["a hidden one does not number the one in sight", "?Hound, Hound", "Hound 2, Hound"],
  ["revealing it does", "Hound, Hound 2", "Hound 1, Hound 2"],
  ["those in sight have no gap", "Hound, ?Hound, Hound", "Hound 1, Hound 3, Hound 2"],
])("%s", (_, before, after) => {
  const names = numberedNames(foes(before.split(", ")));
  expect(names).toEqual(after.split(", "));
});

test("a number that is part of a kind's name is kept", () => {
  expect(numberedNames(foes(["Cohort 7", "Cohort 7"], "Cohort 7"))).toEqual(["Cohort 7 1", "Cohort 7 2"]);
});

test("copies count on from those who are there", () => {
  expect(nextNames("Hound", 2, [])).toEqual(["Hound 1", "Hound 2"]);
  expect(nextNames("Hound", 1, foes(["Hound", "Guard 5"]))).toEqual(["Hound 2"]);
  expect(nextNames("Hound", 1, foes(["Hound 9"]))).toEqual(["Hound 10"]);
});
