import { explain } from "../../platform/i18n.ts";
import { Refusal } from "../../util/refusal.ts";

/** An error in its own words, for a list that already says what failed. */
export function causeOf(error: unknown): string {
  if (error instanceof Refusal) return explain(error);
  return error instanceof Error ? error.message : String(error);
}
