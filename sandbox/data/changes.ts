import { generation, onlyIn } from "./generation.ts";
import { type Data, deepClone, equals, isEmpty, isPlain, isUnsafeKey } from "./objects.ts";

export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  constructor(readonly replacement: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function refuseOperators(value: unknown): void {
  if (value instanceof ForcedDeletion || value instanceof ForcedReplacement) {
    throw new Error("_del and _replace cannot be nested in an array or in _replace.");
  }
  if (Array.isArray(value) || isPlain(value)) Object.values(value).forEach(refuseOperators);
}

/** Converts deletions and replacements to `-=` and `==` keys, the internal form on both generations. */
export function encodeChanges(changes: Data): Data {
  const encoded: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (/^[-=]=/.test(key)) onlyIn(13, `The key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
    if (value instanceof ForcedDeletion) encoded[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) {
      refuseOperators(value.replacement);
      encoded[`==${key}`] = value.replacement;
    } else if (isPlain(value)) encoded[key] = encodeChanges(value);
    else if (value !== undefined) {
      refuseOperators(value);
      encoded[key] = value;
    }
  }
  return encoded;
}

/** Converts encoded changes back to the current generation's spelling. */
export function decodeChanges(changes: Data): Data {
  if (generation() === 13) return deepClone(changes);
  const decoded: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) decoded[key.slice(2)] = new ForcedDeletion();
    else if (key.startsWith("==")) decoded[key.slice(2)] = new ForcedReplacement(value);
    else decoded[key] = isPlain(value) ? decodeChanges(value) : deepClone(value);
  }
  return decoded;
}

/** Merges encoded changes into the target. Arrays are replaced whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    if (isUnsafeKey(name)) continue;
    const old = target[name];
    if (key.startsWith("-=")) delete target[name];
    else if (isPlain(value)) target[name] = applyChanges(isPlain(old) && key === name ? old : {}, value);
    else target[name] = deepClone(value);
  }
  return target;
}

/** The encoded changes that turn one source into another, keeping any replacement that was requested. */
export function diffSources(before: Data, after: Data, requested: unknown = {}): Data {
  const diff: Data = {};
  const request = isPlain(requested) ? requested : {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, value] = [before[key], after[key]];
    if (equals(old, value)) continue;
    if (value === undefined) diff[`-=${key}`] = null;
    else if (`==${key}` in request) diff[`==${key}`] = deepClone(value);
    else if (isPlain(old) && isPlain(value)) {
      const inner = diffSources(old, value, request[key]);
      if (!isEmpty(inner)) diff[key] = inner;
    } else diff[key] = deepClone(value);
  }
  return diff;
}

/** Adds to a difference the cleaned value of everything that was requested, changed or not. */
export function withUnchanged(diff: Data, requested: Data, source: Data): Data {
  const sent = { ...diff };
  for (const [key, value] of Object.entries(requested)) {
    const [stored, inner] = [source[key], diff[key] ?? {}];
    if (stored === undefined || `==${key}` in diff) continue;
    sent[key] = isPlain(value) && isPlain(stored) && isPlain(inner) ? withUnchanged(inner, value, stored) : stored;
  }
  return sent;
}

/** The requested changes with the values that `source` has for them, and without the keys that it has pruned. */
export function asCleaned(requested: Data, source: Data): Data {
  const cleaned: Data = {};
  for (const [key, value] of Object.entries(requested)) {
    const stored = source[key];
    // Embedded documents are merged by id, so the stored list is not what was asked for.
    const isEmbedded = Array.isArray(value) && value.some((entry) => isPlain(entry) && "_id" in entry);
    if (value instanceof ForcedDeletion || value instanceof ForcedReplacement || isEmbedded) cleaned[key] = value;
    else if (isPlain(value) && isPlain(stored)) cleaned[key] = asCleaned(value, stored);
    else if (value !== undefined && stored !== undefined) cleaned[key] = deepClone(stored);
  }
  return cleaned;
}
