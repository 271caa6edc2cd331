/**
 * The circles that can be reached from `starts`, each as the list of its members. No two begin with the same member.
 * The search keeps its own stack, because a bundle's chain of grants can be thousands long.
 */
export function* circlesFrom<T>(starts: readonly T[], next: (member: T) => T[]): Generator<T[]> {
  const visited = new Set<T>();
  /** The members on the stack that do not yet begin a circle, with their positions. */
  const open = new Map<T, number>();
  const stack: { member: T; unvisited: T[] }[] = [];
  const enter = (member: T): void => {
    visited.add(member);
    open.set(member, stack.push({ member, unvisited: next(member) }) - 1);
  };
  for (const start of starts) {
    if (!visited.has(start)) enter(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const member = top.unvisited.pop();
      if (member === undefined) {
        open.delete(top.member);
        stack.pop();
      } else if (!visited.has(member)) enter(member);
      else if (open.has(member)) {
        yield stack.slice(open.get(member)).map((frame) => frame.member);
        open.delete(member);
      }
    }
  }
}
