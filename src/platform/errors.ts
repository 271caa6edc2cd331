import { Refusal } from "../util/refusal.ts";
import { t } from "./i18n.ts";

export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What went wrong, as a sentence for the user. */
export function errorText(error: unknown): string {
  if (!(error instanceof Refusal)) return t("Refusal.failed", { cause: errorMessage(error) });
  const { what, ...details } = error.details;
  return t(`Refusal.${error.reason}`, { ...details, what: what === undefined ? "" : t(`Amount.${what}`) });
}

/** Only the cause, for a list that already says what failed. */
export const causeOf = (error: unknown): string => (error instanceof Refusal ? errorText(error) : errorMessage(error));
