import { isObject, joinPath, parse, type Shape } from "../../util/shape.ts";
import { rootNode, setValue, textsIn } from "../../util/walk.ts";

/** A value that did not survive being read or stored. */
export interface LostValue {
  path: string;
  given: unknown;
  /** What it became. Undefined if it was dropped. */
  kept: unknown;
  /** The object or list that it became part of, or was dropped from. */
  holder?: unknown;
}

/** Compares data with what a reader made of it, in the order of the given keys. Added defaults do not count. */
export function* lostValues(given: unknown, kept: unknown, path = "", holder?: unknown): Generator<LostValue> {
  if ((isObject(given) && isObject(kept)) || (Array.isArray(given) && Array.isArray(kept))) {
    for (const [key, value] of Object.entries(given)) {
      yield* lostValues(
        value,
        Object.hasOwn(kept, key) ? Reflect.get(kept, key) : undefined,
        joinPath(path, key),
        kept,
      );
    }
  } else if (given !== kept) yield { path, given, kept, holder };
}

export type ValueFault = { path: string } & (
  { kind: "badValue"; expected: string; given: unknown } | { kind: "unknownKey"; known: string[] }
);

/**
 * Like `parse`, but lists every fault instead of throwing at the first, and counts an unknown key as one. A bad value
 * is replaced by its default, so that later checks can go on. Texts are trimmed, as Foundry would trim them.
 */
export function checkValues<T>(shape: Shape<T>, given: unknown): { value: T; faults: ValueFault[] } {
  const faults: ValueFault[] = [];
  const value = parse(shape, given, "", ({ path, expected }, bad) =>
    faults.push({ kind: "badValue", path, expected, given: bad }),
  );
  for (const { path, kept, holder } of lostValues(given, value)) {
    // An empty holder is the default that replaced a bad value, which is listed already.
    const known = kept === undefined && isObject(holder) ? Object.keys(holder) : [];
    if (known.length) faults.push({ kind: "unknownKey", path, known });
  }
  for (const node of textsIn(rootNode(shape, value))) setValue(node, node.value.trim());
  return { value, faults };
}
