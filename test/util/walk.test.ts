import { expect, test } from "vitest";
import { int, list, map, maybe, record, text, union } from "../../src/util/shape.ts";
import { ANY_VALUE, lookUp, nodeAt, rootNode, setValue, nodesIn, textsIn } from "../../src/util/walk.ts";

const shape = record({
  owner: maybe(text()),
  notes: map(text()),
  parts: list(union({ lid: { tags: list(text()) }, handle: { length: int() } })),
});
const jar = () => ({ owner: null, notes: { a: "old" }, parts: [{ type: "lid", tags: ["tight"] }] });

test("every text is found through maps, lists and unions, and can be replaced", () => {
  const value = jar();
  for (const node of textsIn(rootNode(shape, value))) setValue(node, node.path);
  expect(value).toEqual({ owner: null, notes: { a: "notes.a" }, parts: [{ type: "lid", tags: ["parts.0.tags.0"] }] });
});

test("a shape alone is walked through every variant", () => {
  const paths = nodesIn(rootNode(shape, ANY_VALUE)).map(({ path }) => path);
  expect(paths.join(" ").trim()).toBe("owner notes notes.* parts parts.* parts.*.tags parts.*.tags.* parts.*.length");
});

test("the most specific selector wins", () => {
  const tag = nodeAt(rootNode(shape, jar(), "jar"), "parts.0.tags.0")!;
  expect(lookUp({ tags: "any", "lid-tags": "lid", "handle-tags": "handle" }, tag)).toBe("lid");
});
