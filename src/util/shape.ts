/**
 * One description of each stored value. The types of the rules, Foundry's schema fields and the checks on
 * relayed requests all derive from it, so that they cannot drift apart.
 */
export type Form =
  | { kind: "text"; initial: string; html?: boolean; refers?: Family }
  | { kind: "int"; initial: number; min?: number; max?: number }
  | { kind: "flag"; initial: boolean }
  | { kind: "oneOf"; values: readonly string[]; initial: string }
  | { kind: "list" | "map" | "maybe"; of: Form }
  | { kind: "record"; fields: Record<string, Form> }
  | { kind: "union"; kinds: Record<string, Record<string, Form>> }
  | { kind: "blob" };

/** What a slug may refer to. Weapons, armor and other gear share the family "gear". */
export type Family = "move" | "race" | "theme" | "gear" | "job" | "charter";

declare const holds: unique symbol;
export type Shape<T> = Form & { readonly [holds]?: T };
export type Fields = Record<string, Shape<unknown>>;
export type Value<S> = S extends { readonly [holds]?: infer T } ? T : never;
export type Values<F> = { [K in keyof F]: Value<F[K]> };
export type Variants<U> = { [K in keyof U]: { type: K } & Values<U[K]> }[keyof U];

export const text = (initial = ""): Shape<string> => ({ kind: "text", initial });
export const html = (): Shape<string> => ({ kind: "text", initial: "", html: true });
export const ref = (refers: Family): Shape<string> => ({ kind: "text", initial: "", refers });
export const int = (initial = 0, min?: number, max?: number): Shape<number> => ({ kind: "int", initial, min, max });
export const flag = (initial = false): Shape<boolean> => ({ kind: "flag", initial });
export const list = <T>(of: Shape<T>): Shape<T[]> => ({ kind: "list", of });
export const map = <T>(of: Shape<T>): Shape<Record<string, T>> => ({ kind: "map", of });
export const maybe = <T>(of: Shape<T>): Shape<T | null> => ({ kind: "maybe", of });
export const record = <F extends Fields>(fields: F): Shape<Values<F>> => ({ kind: "record", fields });
export const union = <U extends Record<string, Fields>>(kinds: U): Shape<Variants<U>> => ({ kind: "union", kinds });

/** An object that only our own code writes, stored as it is. */
export const blob = <T extends object>(): Shape<T> => ({ kind: "blob" });

export function oneOf<const V extends readonly [string, ...string[]]>(
  values: V,
  initial: V[number] = values[0],
): Shape<V[number]> {
  return { kind: "oneOf", values, initial };
}

/** Names the field whose value does not fit, and what would. */
export class ShapeError extends Error {
  constructor(
    readonly path: string,
    readonly expected: string,
  ) {
    super(`${path || "value"}: expected ${expected}`);
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Dots would nest a key, and Foundry reads a leading "-=" or "==" as an instruction. */
export const isKey = (key: string): boolean =>
  /^[\p{L}\p{N}][\p{L}\p{N}_~-]*$/u.test(key) && !(key in Object.prototype);

/** Checks a value and fills in whatever it leaves out. */
export function parse<T>(shape: Shape<T>, value?: unknown, path = ""): T {
  return read(shape, value, path) as T;
}

function read(form: Form, value: unknown, path: string): unknown {
  const fail = (expected: string): never => {
    throw new ShapeError(path, expected);
  };
  const below = (key: string | number): string => (path ? `${path}.${key}` : `${key}`);
  if (form.kind === "maybe") return value === undefined || value === null ? null : read(form.of, value, path);
  if (value === undefined && "initial" in form) return form.initial;

  switch (form.kind) {
    case "text":
      return typeof value === "string" ? value : fail("text");
    case "flag":
      return typeof value === "boolean" ? value : fail("true or false");
    case "oneOf":
      return form.values.some((known) => known === value) ? value : fail(`one of ${form.values.join(", ")}`);
    case "int": {
      const { min = -Infinity, max = Infinity } = form;
      const fits = typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= max;
      return fits ? value : fail(`a whole number from ${min} to ${max}`);
    }
    case "list":
      if (value === undefined) return [];
      return Array.isArray(value) ? value.map((entry, i) => read(form.of, entry, below(i))) : fail("a list");
  }

  const given = value ?? {};
  if (!isObject(given)) return fail("an object");
  switch (form.kind) {
    case "blob":
      return given;
    case "map":
      return Object.fromEntries(
        Object.entries(given).map(([key, entry]) => [
          isKey(key) ? key : fail("keys of letters and digits"),
          read(form.of, entry, below(key)),
        ]),
      );
    case "record":
      return Object.fromEntries(
        Object.entries(form.fields).map(([key, field]) => [key, read(field, given[key], below(key))]),
      );
    case "union": {
      const found = Object.entries(form.kinds).find(([type]) => type === given.type);
      if (!found) throw new ShapeError(below("type"), `one of ${Object.keys(form.kinds).join(", ")}`);
      return read({ kind: "record", fields: { type: text(), ...found[1] } }, given, path);
    }
  }
}
