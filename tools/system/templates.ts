import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import type { Plugin } from "vite";
import { messageOf } from "../files.ts";

/** Finds each `{{name}}` that Handlebars would first look up among its helpers. */
class BareNames extends Handlebars.Visitor {
  readonly found: hbs.AST.Position[] = [];
  readonly #blockParams: string[][] = [];

  override Program(program: hbs.AST.Program): void {
    this.#blockParams.push(program.blockParams ?? []);
    super.Program(program);
    this.#blockParams.pop();
  }

  override MustacheStatement({ path, params, hash }: hbs.AST.MustacheStatement): void {
    const name = "original" in path ? String(path.original) : "";
    const isBare = path.type === "PathExpression" && /^[\w-]+$/.test(name) && !params.length && !hash;
    if (isBare && name !== "this" && !this.#blockParams.flat().includes(name)) this.found.push(path.loc.start);
  }
}

/**
 * Turns `{{sum}}` into `{{./sum}}`. All packages share one set of helpers, and a module's helper of that name would
 * otherwise be called in place of the view's value. No line moves.
 */
export function withOwnValues(template: string): string {
  const names = new BareNames();
  names.accept(Handlebars.parse(template));
  const lines = template.split(/\r\n?|\n/);
  for (const { line, column } of names.found.toSorted((a, b) => b.column - a.column)) {
    const text = lines[line - 1] ?? "";
    lines[line - 1] = `${text.slice(0, column)}./${text.slice(column)}`;
  }
  return lines.join("\n");
}

/** A template as it ships. Indentation would only be sent, parsed and turned into empty text nodes. */
export function readTemplate(file: string): string {
  try {
    return withOwnValues(readFileSync(file, "utf8")).replace(/^ +/gm, "");
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
  }
}

/** A template that the script imports is its text as it ships. Compiled templates would be larger, and tied to one Handlebars. */
export const bundledTemplates = (): Plugin => ({
  name: "bundled-templates",
  enforce: "pre",
  load(id) {
    const file = /^(.*\.hbs)\?raw$/.exec(id)?.[1];
    return file ? `export default ${JSON.stringify(readTemplate(file))};` : null;
  },
});
