import type { Data } from "../../data/objects.ts";
import { closest, h, icon } from "./dom.ts";
import { Roll } from "./roll.ts";
import type { Enricher } from "../apps/text-editor.ts";

/** `[[2d6]]` is rolled at once, and `[[/r 2d6]]` on a click. Any other command is left for other enrichers. */
export const inlineRolls: Enricher = {
  pattern: /\[\[(\/[a-z]+\s)?(.*?)]](?:{([^}]+)})?/gi,
  async enricher([, command, terms = "", label], { rollData = {} }): Promise<HTMLElement | null> {
    if (command ? !/^\/r(oll)?\s/i.test(command) : !Roll.validate(terms)) return null;
    const roll = new Roll(terms, typeof rollData === "function" ? (rollData as () => Data)() : rollData);
    if (command) return h("a.inline-roll.roll", { "data-formula": roll.formula }, icon("dice"), label ?? roll.formula);
    const { total } = await roll.evaluate();
    return h("a.inline-roll.inline-result", {}, icon("dice"), label ? `${label}: ${total}` : String(total));
  },
};

export function activateInlineRolls(): void {
  document.body.addEventListener("click", (event) => {
    const formula = closest(event, "a.inline-roll")?.dataset.formula;
    if (formula) void new Roll(formula).toMessage();
  });
}
