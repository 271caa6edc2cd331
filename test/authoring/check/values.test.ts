import { expect, test } from "vitest";
import { checkValues } from "../../../src/authoring/check/values.ts";
import { int, list, map, record, text, union } from "../../../src/util/shape.ts";

test("every fault is listed once, and a bad value takes its default", () => {
  const shape = record({ name: text(), size: int(2), marks: map(int()), parts: list(union({ lid: { of: text() } })) });
  const given = { name: " Jar\n", size: "big", marks: { "a.b": 1 }, parts: [{ type: "cork", of: "x" }], colour: "red" };
  const { value, faults } = checkValues(shape, given);
  expect(value).toEqual({ name: "Jar", size: 2, marks: {}, parts: [{}] });
  expect(faults).toMatchObject([
    { kind: "badValue", path: "size", given: "big" },
    { kind: "badValue", path: "marks" },
    { kind: "badValue", path: "parts.0.type", expected: "one of lid", given: "cork" },
    { kind: "unknownKey", path: "colour", known: ["name", "size", "marks", "parts"] },
  ]);
});
