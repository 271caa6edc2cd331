export const HX_MIN = -3;
export const HX_MAX = 3;
export const HX_AFTER_RESET = 1;

export interface Hx {
  value: number;
  resets: number;
}

/** One point at a time, resetting on the way. Each reset is worth an experience. */
export function gainHx(from: Hx, points: number): Hx {
  let { value, resets } = from;
  for (let i = 0; i < points; i++) {
    if (value < HX_MAX) value++;
    else [value, resets] = [HX_AFTER_RESET, resets + 1];
  }
  return { value, resets };
}

/** A loss keeps the experience already earned. Falling below +1 clears the count of resets. */
export function loseHx(from: Hx, points: number): Hx {
  const value = Math.max(HX_MIN, from.value - points);
  return { value, resets: value < HX_AFTER_RESET ? 0 : from.resets };
}

/** A house rule: each fall to −3 resets to 0, and is worth an experience. */
export function loseHxResetting(from: number, points: number): { value: number; earned: number } {
  let [value, earned] = [from, 0];
  for (let i = 0; i < points; i++) if (--value <= HX_MIN) [value, earned] = [0, earned + 1];
  return { value, earned };
}
