import { type Form, isKey, isObject, parse, type Shape, ShapeError, text } from "../../src/util/shape.ts";
import { below, type Report } from "../problems.ts";

/**
 * Fills a value as `parse` does, but reports every fault instead of throwing at the first, and counts an unknown key
 * as one. A bad value gives way to its default, so that later checks can go on.
 */
export function conform<T>(shape: Shape<T>, value: unknown, report: Report, path = ""): T {
  return fill(shape, value, report, path) as T;
}

/** The fields of a record, or of the variant of a union that a value names. */
function fieldsOf(form: Form, value: Record<string, unknown>): Record<string, Form> | undefined {
  if (form.kind === "record") return form.fields;
  const variant = form.kind === "union" && Object.entries(form.kinds).find(([type]) => type === value.type);
  return variant ? { type: text(), ...variant[1] } : undefined;
}

function fill(form: Form, value: unknown, report: Report, path: string): unknown {
  if (form.kind === "maybe") return value === undefined || value === null ? null : fill(form.of, value, report, path);
  if (form.kind === "list" && Array.isArray(value)) {
    return value.map((entry, index) => fill(form.of, entry, report, below(path, index)));
  }
  if (isObject(value)) {
    const fields =
      form.kind === "map"
        ? Object.fromEntries(
            Object.keys(value)
              .filter(isKey)
              .map((key) => [key, form.of]),
          )
        : fieldsOf(form, value);
    if (fields) {
      const hint = form.kind === "map" ? "keys of letters and digits" : `one of ${Object.keys(fields).join(", ")}`;
      for (const key of Object.keys(value)) {
        if (!Object.hasOwn(fields, key)) report(below(path, key), `unknown key; expected ${hint}`);
      }
      return Object.fromEntries(
        Object.entries(fields).map(([key, field]) => [key, fill(field, value[key], report, below(path, key))]),
      );
    }
  }
  try {
    const parsed = parse(form as Shape<unknown>, value, path);
    // Foundry trims text, and YAML's block styles end it with a line break.
    return typeof parsed === "string" ? parsed.trim() : parsed;
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    const given = form.kind === "union" && isObject(value) ? value.type : value;
    report(error.path, `expected ${error.expected}, not ${JSON.stringify(given) ?? "nothing"}`);
    return form.kind === "union" ? {} : parse(form as Shape<unknown>);
  }
}

export interface Part {
  form: Form;
  value: unknown;
  path: string;
  replace(value: unknown): void;
}

/** Every value inside a filled one, at any depth, with its form. */
export function* partsOf(form: Form, holder: unknown, path = ""): Generator<Part> {
  if (typeof holder !== "object" || holder === null) return;
  const entries = holder as Record<string, unknown>;
  const fields = fieldsOf(form, entries);
  for (const [key, value] of Object.entries(entries)) {
    const declared = form.kind === "list" || form.kind === "map" ? form.of : fields?.[key];
    if (!declared || value === null) continue;
    const inner = declared.kind === "maybe" ? declared.of : declared;
    yield { form: inner, value, path: below(path, key), replace: (next) => void (entries[key] = next) };
    yield* partsOf(inner, value, below(path, key));
  }
}
