import { isObject } from "./shape.ts";

export type Data = Record<string, unknown>;

export function valueAt(data: Data, path: string): unknown {
  return path.split(".").reduce<unknown>((inner, key) => (isObject(inner) ? inner[key] : undefined), data);
}

export function numberAt(data: Data, path: string): number {
  const value = valueAt(data, path);
  return typeof value === "number" ? value : 0;
}

/** Writes in place. Undefined removes the key. */
export function putAt(data: Data, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (rest.length) {
    const inner = data[key];
    if (isObject(inner)) putAt(inner, rest.join("."), value);
    else if (value !== undefined) putAt((data[key] = {}), rest.join("."), value);
  } else if (value === undefined) delete data[key];
  else data[key] = structuredClone(value);
}

/** Equal as JSON, in any key order. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => isEqual(v, b[i]));
  if (isObject(a) && isObject(b)) return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
  return a === b;
}

/** What changes from one state to another, to be merged into it. `removal` gives the entry that removes a key. */
export function diff(before: Data, after: Data, removal: (key: string) => Data): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, now] = [before[key], after[key]];
    if (isEqual(was, now)) continue;
    if (now === undefined) Object.assign(changes, removal(key));
    else changes[key] = isObject(was) && isObject(now) ? diff(was, now, removal) : now;
  }
  return changes;
}
