import { unique } from "../../../util/lists.ts";
import type { ChangeKind } from "./kind.ts";

/** Adds words to a list and removes others, and leaves the rest of it alone. */
export interface WordsChange {
  type: "words";
  path: string;
  add: string[];
  remove: string[];
}

export const WORDS_CHANGE: ChangeKind<WordsChange> = {
  paths: ({ path }) => [path],
  apply(tally, { path, add, remove }) {
    const kept = ((tally.get(path) ?? []) as string[]).filter((word) => !remove.includes(word));
    tally.set(path, unique([...kept, ...add]));
    return { done: 1 };
  },
  inverse: (change) => ({ ...change, add: change.remove, remove: change.add }),
  overwrites: ({ path }, uuid) => `${uuid} ${path}`,
};
