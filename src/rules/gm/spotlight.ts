/** Those who have had the fewest turns in the spotlight. Nobody, while all have had the same number. */
export function leastSeen<T extends { moments: number }>(cast: readonly T[]): T[] {
  const fewest = Math.min(...cast.map(({ moments }) => moments));
  const behind = cast.filter(({ moments }) => moments === fewest);
  return behind.length < cast.length ? behind : [];
}
