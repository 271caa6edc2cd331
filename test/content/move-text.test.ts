import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { moveTextView } from "../../src/ui/views/move.ts";
import { valueAt } from "../../src/util/paths.ts";
import { library } from "../rules/support/content.ts";

const strings = JSON.parse(fs.readFileSync("lang/en.json", "utf8"));
const localize = (key: string) => (valueAt(strings, key) as string | undefined) ?? key;
vi.stubGlobal("game", {
  i18n: {
    localize,
    has: (key: string) => typeof valueAt(strings, key) === "string",
    format: (key: string, details) => localize(key).replace(/{(\w+)}/g, (_, name) => details[name]),
    getListFormatter: (options) => new Intl.ListFormat("en", options),
  },
});

const outcomesOf = (slug: string) => moveTextView(library.findMove(slug)!, library).outcomes;

test.each([
  ["divination", ["10+", "7+"]],
  ["bribery", ["10+"]],
])("%s shows only the results that its fixed 10+ can bring", (slug, ranges) => {
  expect([...new Set(outcomesOf(slug).map(({ range }) => range))]).toEqual(ranges);
});

test("the GM's optional picks are a limit, not a number to meet", () => {
  expect(outcomesOf("cross-the-wastes").at(-1)?.rules).toContain("up to 4");
});
