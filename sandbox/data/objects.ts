export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function isFunction(value: unknown): value is (...args: unknown[]) => unknown {
  return typeof value === "function";
}

export function mapValues<T, U>(record: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Copies arrays and plain objects. As in Foundry, class instances are shared rather than copied. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => equals(x, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
}

export function getProperty(object: unknown, path: string): unknown {
  if (isPlain(object) && path in object) return object[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function isUnsafeKey(key: string): boolean {
  return key === "__proto__" || key === "constructor" || key === "prototype";
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some(isUnsafeKey)) return false;
  const last = keys.pop() ?? "";
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  const changed = !(last in target) || target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

/** Changes the object in place, because a parent and its child models share one source. */
export function replaceContents(target: Data, contents: Data): void {
  if (target === contents) return;
  for (const key of Object.keys(target)) delete target[key];
  Object.assign(target, contents);
}

/** Returns a plain object unchanged, a copy of a model's source, or `{}` for anything else. */
export function asData(value: unknown): Data {
  if (isPlain(value)) return value;
  const isModel = typeof value === "object" && value !== null && "toObject" in value;
  return isModel ? (value as { toObject(): Data }).toObject() : {};
}
