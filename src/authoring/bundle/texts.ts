import type { Data } from "../../util/paths.ts";
import type { Form } from "../../util/shape.ts";
import { type BundleEntry, entryShape } from "./format.ts";

export interface Place {
  form: Extract<Form, { kind: "text" }>;
  path: string;
  /** The nearest record around the text, and the field of it that the text is in. */
  holder: Data;
  field: string;
}

/** Gives the text to store in place of the one shown, or nothing to leave it. */
type Visit = (text: string, place: Place) => string | null | void;

function walk(form: Form, value: unknown, place: Omit<Place, "form">, visit: Visit): unknown {
  if (value === null || value === undefined) return value;
  if (form.kind === "maybe") return walk(form.of, value, place, visit);
  if (form.kind === "text") {
    const next = visit(value as string, { ...place, form });
    return next === undefined ? value : next;
  }
  const data = value as Data;
  const below = (key: string): string => (place.path ? `${place.path}.${key}` : key);
  if (form.kind === "list" || form.kind === "map") {
    for (const key of Object.keys(data)) data[key] = walk(form.of, data[key], { ...place, path: below(key) }, visit);
  } else if (form.kind === "record" || form.kind === "union") {
    const fields = form.kind === "record" ? form.fields : form.kinds[data.type as string];
    for (const [field, inner] of Object.entries(fields ?? {})) {
      data[field] = walk(inner, data[field], { path: below(field), holder: data, field }, visit);
    }
  }
  return value;
}

/** Shows every text in a document that fits its shape, at any depth, and changes it in place if asked. */
export function eachText(entry: BundleEntry, visit: Visit): void {
  walk(entryShape, entry, { path: "", holder: entry, field: "" }, visit);
}
