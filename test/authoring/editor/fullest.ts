import { type Form, parse } from "../../../src/util/shape.ts";

/** A value with every optional part present, and every kind in every list. */
export function fullest(form: Form): unknown {
  const all = (fields: Record<string, Form>) =>
    Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, fullest(field)]));
  if (form.kind === "record") return all(form.fields);
  if (form.kind === "maybe") return fullest(form.of);
  if (form.kind === "list") return form.of.kind === "union" ? fullest(form.of) : [fullest(form.of)];
  if (form.kind === "union") return Object.entries(form.kinds).map(([type, fields]) => ({ type, ...all(fields) }));
  return parse(form);
}
