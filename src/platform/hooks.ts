import { SYSTEM_ID } from "./system.ts";

interface NamedHooks {
  call(hook: string, ...args: unknown[]): boolean;
  callAll(hook: string, ...args: unknown[]): void;
}

/** Runs an action between `darksol.pre<Action>`, which can cancel it, and `darksol.<action>`. Null if cancelled. */
export async function withHooks<T>(
  action: string,
  args: unknown[],
  run: () => Promise<T>,
  shown: (result: T) => unknown = (result) => result,
): Promise<T | null> {
  const hooks = Hooks as unknown as NamedHooks;
  if (!hooks.call(`${SYSTEM_ID}.pre${action.charAt(0).toUpperCase()}${action.slice(1)}`, ...args)) return null;
  const result = await run();
  hooks.callAll(`${SYSTEM_ID}.${action}`, shown(result), ...args);
  return result;
}
