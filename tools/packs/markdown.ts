import { posix } from "node:path";
import { Marked } from "marked";
import { escapeHtml } from "./html.ts";

/** Foundry enriches text even inside code, but only where the whole pattern lies in one text node. */
const literal = (code: string): string => escapeHtml(code).replaceAll(/\[(?=\[)|@(?=\w)/g, "<span>$&</span>");

/**
 * A Markdown file as a journal page. `pages` gives the UUID of each file that is a page too; a link to anything else
 * becomes its text, and an image its description. The title is left out, since a page shows its own name.
 */
export function markdownPage(markdown: string, file: string, pages: ReadonlyMap<string, string>): string {
  const marked = new Marked({
    renderer: {
      heading: ({ depth }) => (depth === 1 ? "" : false),
      image: ({ text }) => escapeHtml(text),
      html: ({ text }) => text.replaceAll(/<!--[^]*?-->|<img\b[^>]*>/g, ""),
      codespan: ({ text }) => `<code>${literal(text)}</code>`,
      code: ({ text }) => `<pre><code>${literal(text)}</code></pre>`,
      link({ href, tokens }) {
        const uuid = pages.get(posix.join(posix.dirname(file), href.replace(/#.*/, "")));
        const label = this.parser.parseInline(tokens);
        return uuid ? `@UUID[${uuid}]{${label.replaceAll(/<[^>]*>|[{}]/g, "")}}` : label;
      },
    },
  });
  return marked.parse(markdown, { async: false }).trim();
}
