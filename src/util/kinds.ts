import type { Fields } from "./shape.ts";

type FieldsByKind<K extends Record<string, { fields: Fields }>> = { [T in keyof K]: K[T]["fields"] };

/** The stored fields of each kind in a table of kinds. */
export function fieldsByKind<K extends Record<string, { fields: Fields }>>(kinds: K): FieldsByKind<K> {
  return Object.fromEntries(Object.entries(kinds).map(([type, { fields }]) => [type, fields])) as FieldsByKind<K>;
}
