import { isEqual, putAt, valueAt } from "../../../util/paths.ts";
import type { ChangeKind } from "./kind.ts";

/** Replaces a value. With no value, it removes the key. */
export interface SetChange {
  type: "set";
  path: string;
  value?: unknown;
}

export const SET_CHANGE: ChangeKind<SetChange> = {
  apply(data, change, live, applied) {
    const current = valueAt(data, change.path);
    if (applied?.spent) return applied;
    if (live) {
      const before = applied?.done ? applied.before : structuredClone(current);
      putAt(data, change.path, change.value);
      return { done: 1, before };
    }
    if (!applied?.done) return { done: 0 };
    if (isEqual(current, applied.before))
      return { done: 0, spent: current === undefined && change.value !== undefined };
    if (!isEqual(current, change.value)) return { done: 0, spent: true };
    putAt(data, change.path, applied.before);
    return { done: 0 };
  },
  inverse: (change, before) => ({ ...change, value: valueAt(before, change.path) }),
  undoesFirst: true,
  overwrites: ({ path }, uuid) => `${uuid} ${path}`,
};
