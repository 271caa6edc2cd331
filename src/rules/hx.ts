export const HX_MIN = -3;
export const HX_MAX = 3;
export const HX_AFTER_RESET = 1;

export interface Hx {
  value: number;
  resets: number;
}

/** One point at a time, resetting on the way. Each reset is worth an experience. */
export function gainHx(from: Hx, points: number): Hx {
  const past = from.value + points - HX_MAX - 1;
  if (past < 0 || points <= 0) return { ...from, value: from.value + Math.max(0, points) };
  const lap = HX_MAX - HX_AFTER_RESET + 1;
  return { value: HX_AFTER_RESET + (past % lap), resets: from.resets + 1 + Math.floor(past / lap) };
}

/** A loss keeps the experience already earned. Falling below +1 clears the count of resets. */
export function loseHx(from: Hx, points: number): Hx {
  const value = Math.max(HX_MIN, from.value - points);
  return { value, resets: value < HX_AFTER_RESET ? 0 : from.resets };
}

/** A house rule: each fall to −3 resets to 0, and is worth an experience. */
export function loseHxResetting(from: number, points: number): { value: number; earned: number } {
  const past = points - Math.max(1, from - HX_MIN);
  if (past < 0) return { value: from - Math.max(0, points), earned: 0 };
  return { value: 0 - (past % -HX_MIN), earned: 1 + Math.floor(past / -HX_MIN) };
}
