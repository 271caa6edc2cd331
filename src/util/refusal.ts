/** Something that the rules cannot do. The interface words it from its reason and details. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    readonly details: Record<string, string | number> = {},
    options?: ErrorOptions,
  ) {
    super(reason, options);
  }
}

/** The limit, either way, on any amount that is typed, passed to the API or written in content. */
export const LARGEST_AMOUNT = 999;

export function wholeNumber(value: unknown, what: string, min = 0, max = LARGEST_AMOUNT): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  const shown = typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "undefined");
  throw new Refusal("badNumber", { what, min, max, value: shown });
}

/** Gives the value, or throws a Refusal if it is missing or false. */
export function must<T>(value: T | undefined | null | false, reason: string, details?: Refusal["details"]): T {
  if (!value) throw new Refusal(reason, details);
  return value;
}
