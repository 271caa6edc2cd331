import { SYSTEM_ID } from "../platform/system.ts";

interface AnyHooks {
  call(hook: string, ...details: unknown[]): boolean;
  callAll(hook: string, ...details: unknown[]): void;
}

/** Runs an action between `darksol.pre<Action>`, which can cancel it, and `darksol.<action>`. Null if cancelled. */
export async function withHooks<T>(action: string, details: unknown[], run: () => Promise<T>): Promise<T | null> {
  const hooks = Hooks as unknown as AnyHooks;
  if (!hooks.call(`${SYSTEM_ID}.pre${action.charAt(0).toUpperCase()}${action.slice(1)}`, ...details)) return null;
  const result = await run();
  hooks.callAll(`${SYSTEM_ID}.${action}`, result, ...details);
  return result;
}
