import { Refusal } from "../util/refusal.ts";

export type Details = Record<string, string | number>;

/** A string of ours, by its key below "DARKSOL". The result is plain text, never markup. */
export function t(key: string, details?: Details): string {
  const full = `DARKSOL.${key}`;
  return details ? game.i18n.format(full, details as Record<string, string>) : game.i18n.localize(full);
}

export const hasString = (key: string): boolean => game.i18n.has(`DARKSOL.${key}`);

export const typeName = (kind: "Actor" | "Item", type: string): string => game.i18n.localize(`TYPES.${kind}.${type}`);

/** With a true minus sign, and no sign on zero. */
export const signed = (amount: number): string => (amount > 0 ? `+${amount}` : `${amount}`.replace("-", "−"));

export function listed(names: readonly string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return game.i18n.getListFormatter({ type }).format(names);
}

/** What went wrong, in words for the user. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal))
    return t("Refusal.failed", { cause: error instanceof Error ? error.message : String(error) });
  const { what, ...details } = error.details;
  return t(`Refusal.${error.reason}`, { ...details, what: what === undefined ? "" : t(`Amount.${what}`) });
}
