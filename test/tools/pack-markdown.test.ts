import { expect, test } from "vitest";
import { markdownPage } from "../../tools/packs/markdown.ts";
import { problemsOf } from "./project.ts";

const page = (markdown) => markdownPage(markdown, "docs/a.md", new Map([["docs/b.md", "Page.b"]]));

test.each([
  ["# Title\n\n## Part", "<h2>Part</h2>"],
  ["[the `next` page](./b.md#part)", "<p>@UUID[Page.b]{the next page}</p>"],
  ["[out](../README.md), [away](https://example.org/b.md), [here](#part)", "<p>out, away, here</p>"],
  ["![A sheet](sheet.png)<!-- note -->", "<p>A sheet</p>"],
  ["`[[/move dig]] @UUID[x] <b>`", "<p><code><span>[</span>[/move dig]] <span>@</span>UUID[x] &lt;b&gt;</code></p>"],
])("%j becomes a journal's HTML", (markdown, html) => {
  expect(page(markdown)).toBe(html);
});

test("a page whose file is missing is reported", () => {
  expect(problemsOf({ "guide/manual.yml": { name: "Manual", pages: [{ name: "A", markdown: "docs/a.md" }] } })).toEqual(
    ['packs/guide/manual.yml: pages.0.markdown: there is no file "docs/a.md"'],
  );
});
