import { wholeNumber } from "../../util/refusal.ts";

/** "2 ap hazard": an amount, then tags. */
export function parseInlineHarm(terms: string): { amount: number; tags: string[] } {
  const [amount = "", ...tags] = terms
    .toLowerCase()
    .trim()
    .split(/[\s,]+/);
  return { amount: wholeNumber(/^\d+$/.test(amount) ? Number(amount) : amount, "harm"), tags: tags.filter(Boolean) };
}
