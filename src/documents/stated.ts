import type { Data } from "../util/paths.ts";
import { isObject } from "../util/shape.ts";

/* `_preCreate` may get a document's data with Foundry's defaults filled in, so what its caller stated is noted earlier. */

const stated = new WeakMap<object, { keys: string[]; inner: string[] }>();

const keysOf = (data: unknown): string[] =>
  isObject(data) ? Object.keys(data).filter((key) => data[key] !== undefined) : [];

/** Call from `_initializeSource`, before Foundry cleans the data. It notes the keys of that, and of one field in it. */
export function noteStated(document: object, given: object, field: string): void {
  const data = (given instanceof foundry.abstract.DataModel ? given.toObject() : given) as Data;
  stated.set(document, { keys: keysOf(data), inner: keysOf(data[field]) });
}

export const statedOf = (document: object): { keys: string[]; inner: string[] } =>
  stated.get(document) ?? { keys: [], inner: [] };
