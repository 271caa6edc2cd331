import { allowOptions, notImplemented, strict } from "../../data/strict.ts";

type Listener = (...args: unknown[]) => unknown;

const DEPRECATED = new Set(["renderChatMessage"]);
let entries: { id: number; hook: string; fn: Listener; once: boolean }[] = [];
let lastId = 0;

function on(hook: string, fn: Listener, options: { once?: boolean } = {}): number {
  allowOptions("Hooks.on", options, ["once"]);
  if (DEPRECATED.has(hook)) throw notImplemented(`The ${hook} hook`);
  entries.push({ id: ++lastId, hook, fn, once: options.once ?? false });
  return lastId;
}

function off(hook: string, which: Listener | number): void {
  entries = entries.filter((entry) => entry.hook !== hook || (entry.id !== which && entry.fn !== which));
}

/** Listeners are not awaited, and one that throws does not stop the others. */
function run(hook: string, args: unknown[], cancellable: boolean): boolean {
  for (const { id, fn, once } of entries.filter((entry) => entry.hook === hook)) {
    if (once) off(hook, id);
    try {
      if (fn(...args) === false && cancellable) return false;
    } catch (error) {
      console.error(`Error in the ${hook} hook:`, error);
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (hook: string, fn: Listener): number => on(hook, fn, { once: true }),
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
});
