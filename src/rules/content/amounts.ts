import { LARGEST_AMOUNT, Refusal } from "../../util/refusal.ts";
import { joinPath } from "../../util/shape.ts";

/** These count goods or order items. They may grow in play, and no rule does anything that many times. */
const UNLIMITED = ["quantity", "price", "uses", "sort"];

export interface OversizedAmount {
  path: string;
  value: number;
}

/**
 * The numbers in an item's data, or a part of it, that are past the limit. The shapes leave these unbounded, because
 * Foundry would clamp a stored value without a word.
 */
export function oversizedAmounts(content: object): OversizedAmount[] {
  const found: OversizedAmount[] = [];
  for (const [key, value] of Object.entries(content) as [string, unknown][]) {
    if (UNLIMITED.includes(key)) continue;
    if (typeof value === "number" && Math.abs(value) > LARGEST_AMOUNT) found.push({ path: key, value });
    if (typeof value !== "object" || !value) continue;
    for (const inner of oversizedAmounts(value)) found.push({ ...inner, path: joinPath(key, inner.path) });
  }
  return found;
}

export function checkAmounts(name: string, content: object): void {
  const [first] = oversizedAmounts(content);
  if (first) throw new Refusal("oversized", { name, value: first.value, max: LARGEST_AMOUNT });
}
