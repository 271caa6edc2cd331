import { HX_MAX } from "../actors/character.ts";
import { isObject } from "../../util/shape.ts";
import { clamp } from "../sum.ts";
import type { Change } from "./change.ts";
import { type Bond, gainHx, loseHx, ungainHx } from "./hx.ts";
import { type Data, isEqual, numberAt, putAt, valueAt } from "../../util/paths.ts";

/** What a change has really done to a document. */
export interface Trace {
  /** The part of an amount that took effect. */
  done: number;
  /** What stood there before. */
  before?: unknown;
  /** It could not be taken back, because it was spent or changed since. */
  spent?: boolean;
  /** The resets of Hx that it caused. */
  resets?: number;
}

type Of<T extends Change["type"]> = Extract<Change, { type: T }>;

/** Moves the data from what the trace says was done to what is now wanted: the change or, if `live` is false, none. */
export function adjust(data: Data, change: Change, live: boolean, trace: Trace | undefined): Trace {
  switch (change.type) {
    case "count":
      return adjustCount(data, change, live ? change.amount : 0, trace?.done ?? 0);
    case "hold":
      return adjustHold(data, change, live ? change.amount : 0, trace);
    case "hx":
      return adjustHx(data, change, live ? change.amount : 0, trace);
    case "set":
      return adjustSet(data, change, live, trace);
    case "item":
      return { done: live ? 1 : 0 };
  }
}

function adjustCount(data: Data, change: Of<"count">, amount: number, done: number): Trace {
  const without = numberAt(data, change.path) - done;
  const floor = amount < 0 ? clamp(without, 0, change.floor ?? 0) : Math.min(0, change.floor ?? 0);
  const value = clamp(without + amount, floor, change.max ?? Infinity);
  putAt(data, change.path, value);
  return { done: value - without };
}

function adjustHold(data: Data, change: Of<"hold">, amount: number, trace: Trace | undefined): Trace {
  const path = `hold.${change.id}`;
  const current = valueAt(data, path);
  const before = trace ? trace.before : structuredClone(current);
  const without = numberAt(data, `${path}.amount`) - (trace?.done ?? 0);
  const left = Math.max(0, without + amount);
  // A gain brings its own terms, such as 1+1; anything else leaves the pool's as they were.
  const terms = amount > 0 ? change.pool : ([before, current].find(isObject) ?? change.pool);
  const used = usedAfter(change, amount, [current, before].find(isObject));
  putAt(data, path, left > 0 ? { ...terms, amount: left, used } : undefined);
  return { done: left - without, before };
}

/** The options that a pool has been spent on, with this change's own added or taken back. */
function usedAfter({ option }: Of<"hold">, amount: number, pool: Data | undefined): unknown[] {
  const used: unknown[] = Array.isArray(pool?.used) ? pool.used : [];
  if (option === undefined) return used;
  return [...used.filter((id) => id !== option), ...(amount ? [option] : [])];
}

function adjustHx(data: Data, change: Of<"hx">, amount: number, trace: Trace | undefined): Trace {
  const path = `hx.${change.other}`;
  const now: Bond = { value: numberAt(data, `${path}.value`), resets: numberAt(data, `${path}.resets`) };
  const done = trace?.done ?? 0;

  // A loss that forgot the resets gives them back when it is undone.
  const forgotten = typeof trace?.before === "number" ? trace.before : 0;
  const without =
    done >= 0 ? ungainHx(now, done) : { value: Math.min(HX_MAX, now.value - done), resets: now.resets + forgotten };
  const next = amount >= 0 ? gainHx(without, amount) : loseHx(without, -amount);

  const earned = Math.max(0, next.resets - without.resets);
  const owed = numberAt(data, "xp.value") + earned - Math.max(0, now.resets - without.resets);
  putAt(data, path, next);
  putAt(data, "xp.value", Math.max(0, owed));
  return {
    done: amount >= 0 ? amount : next.value - without.value,
    before: Math.max(0, without.resets - next.resets),
    resets: earned,
    spent: owed < 0,
  };
}

function adjustSet(data: Data, change: Of<"set">, live: boolean, trace: Trace | undefined): Trace {
  const current = valueAt(data, change.path);
  if (trace?.spent) return trace;
  if (live) {
    const before = trace?.done ? trace.before : structuredClone(current);
    putAt(data, change.path, change.value);
    return { done: 1, before };
  }
  if (!trace?.done) return { done: 0 };
  if (isEqual(current, trace.before)) return { done: 0, spent: current === undefined && change.value !== undefined };
  if (!isEqual(current, change.value)) return { done: 0, spent: true };
  putAt(data, change.path, trace.before);
  return { done: 0 };
}
