import { SYSTEM_ID } from "./system.ts";

/** Runs an action between `darksol.pre<Action>`, which can cancel it, and `darksol.<action>`. Null if cancelled. */
export async function withHooks<T>(
  action: string,
  args: unknown[],
  run: () => Promise<T>,
  toHook: (result: T) => unknown = (result) => result,
): Promise<T | null> {
  if (!Hooks.call(`${SYSTEM_ID}.pre${action.charAt(0).toUpperCase()}${action.slice(1)}`, ...args)) return null;
  const result = await run();
  Hooks.callAll(`${SYSTEM_ID}.${action}`, toHook(result), ...args);
  return result;
}
