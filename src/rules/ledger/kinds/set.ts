import { valueAt } from "../../../util/paths.ts";
import { type ChangeKind, UNMET } from "./kind.ts";

/** Replaces a value. With no value it removes the key, which must then be there. */
export interface SetChange {
  type: "set";
  path: string;
  value?: unknown;
}

export const SET_CHANGE: ChangeKind<SetChange> = {
  paths: ({ path }) => [path],
  apply(tally, { path, value }) {
    if (!tally.reaches(path) || (value === undefined && tally.get(path) === undefined)) return UNMET;
    tally.set(path, value);
    return { done: 1 };
  },
  inverse: (change, before) => ({ ...change, value: valueAt(before, change.path) }),
  overwrites: ({ path }, uuid) => `${uuid} ${path}`,
};
