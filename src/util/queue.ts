/** Runs tasks one after another, so that each reads what the one before it wrote. */
export function queue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    // The caller hears of a failure through `result`; the tasks behind it still run.
    last = result.catch(() => undefined);
    return result;
  };
}

/** A separate queue for each name. */
export function namedQueues(): <T>(name: string, task: () => Promise<T>) => Promise<T> {
  const queues = new Map<string, { run: ReturnType<typeof queue>; length: number }>();
  return (name, task) => {
    const named = queues.get(name) ?? { run: queue(), length: 0 };
    queues.set(name, named);
    named.length++;
    return named.run(task).finally(() => --named.length || queues.delete(name));
  };
}
