import { isObject } from "../../util/shape.ts";
import type { StatedChange } from "./change.ts";
import type { LogEntry } from "./entry.ts";
import { type ActorHistory, NO_HISTORY, replayed } from "./history.ts";

/* Reads the texts of a stored log. One that is damaged stands as one that does nothing, and leaves the log in its turn. */

/** The history after the entries that have left the log. Two users may write one each, so the fullest counts. */
export interface Checkpoint {
  id: string;
  /** How many entries it stands for, and the highest number among them. */
  count: number;
  n: number;
  history: ActorHistory;
}

export const NO_CHECKPOINT: Checkpoint = { id: "", count: 0, n: 0, history: NO_HISTORY };

/** Gives what `read` does. If that throws, it adds the error to `errors` and gives `fallback`. */
export function orElse<T>(fallback: T, errors: unknown[], read: () => T): T {
  try {
    return read();
  } catch (error) {
    errors.push(error);
    return fallback;
  }
}

function check(numbers: number[], changes: StatedChange[], objects: unknown[] = []): void {
  const whole = numbers.every(Number.isSafeInteger) && [...objects, ...changes.map(({ say }) => say)].every(isObject);
  if (!whole) throw new Error("A record in the log is incomplete.");
}

export function parseEntry(id: string, text: string, errors: unknown[]): LogEntry {
  return orElse<LogEntry>({ id, n: 0, card: "", edition: 0, changes: [], opening: [] }, errors, () => {
    const entry = { ...(JSON.parse(text) as LogEntry), id };
    check([entry.n, entry.edition], entry.changes);
    return entry;
  });
}

export function parseCheckpoint(id: string, text: string, errors: unknown[]): Checkpoint {
  return orElse({ ...NO_CHECKPOINT, id, count: -1 }, errors, () => {
    const { count, n, history } = JSON.parse(text) as Checkpoint;
    check([count, n], replayed(history, history.steps).steps, [history.values, history.owed, history.closed]);
    return { id, count, n, history };
  });
}
