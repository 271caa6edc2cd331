export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const [low = Number.NaN, high = low] = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return (low + high) / 2;
}

export async function repeat<T>(times: number, work: (turn: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let turn = 0; turn < times; turn++) results.push(await work(turn));
  return results;
}

/** What is compared: the baseline's and today's, or the usual world's and the tenfold one's. */
export type Two<T> = [T, T];

export const both = async <T, R>([first, second]: Two<T>, work: (one: T) => Promise<R>): Promise<Two<R>> => [
  await work(first),
  await work(second),
];

/** The two take turns, so that whatever else the machine is doing slows both alike. */
export async function medians<T>(
  times: number,
  two: Two<T>,
  measure: (one: T, turn: number) => Promise<number>,
): Promise<Two<number>> {
  const turns = await repeat(times, (turn) => both(two, (one) => measure(one, turn)));
  return [median(turns.map(([first]) => first)), median(turns.map(([, second]) => second))];
}
