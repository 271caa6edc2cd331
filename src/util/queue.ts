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
