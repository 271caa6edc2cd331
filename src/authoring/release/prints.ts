import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import type { ItemState } from "../../rules/content/items.ts";
import { type Data, isEqual, valueAt, withValue } from "../../util/paths.ts";
import { fieldsOf, type Form, isObject, parse } from "../../util/shape.ts";
import { stableId } from "../../util/slug.ts";
import { OWN_STATE } from "../editor/refresh.ts";

/** A short digest of each field of an item, by the field's name. A field that has its default is left out. */
export type Prints = Record<string, string>;

const PRINT_LENGTH = 6;

/** Foundry's server may respell these when it sanitises rich text. */
const RESPELLED = /&#?\w+;|[\s"'&<>/]/g;

/** A value without its defaults, so that a field that a later release adds changes no print. */
function bare(form: Form, value: unknown): unknown {
  if (form.kind !== "union" && isEqual(value, parse(form))) return undefined;
  if (form.kind === "maybe") return bare(form.of, value) ?? true;
  if (form.kind === "text" && form.html) return String(value).replace(RESPELLED, "");
  if (form.kind === "list" && Array.isArray(value)) return value.map((entry) => bare(form.of, entry));
  const fields = isObject(value) && fieldsOf(form, value.type);
  if (!fields) return value;
  const entries = Object.entries(fields).map(([key, field]) => [key, bare(field, value[key])] as const);
  return { type: value.type, ...Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1))) };
}

/** What an owner chooses or spends is no part of a print. */
export function printsOf(item: ItemState): Prints {
  const content = [...OWN_STATE, "slug", "origin"].reduce<Data>(
    (rest, path) => (valueAt(rest, path) === undefined ? rest : withValue(rest, path, undefined)),
    { ...item },
  );
  return Object.fromEntries(
    Object.entries<Form>(ITEM_FIELDS[item.type]).flatMap(([field, form]) => {
      const value = bare(form, parse(form, content[field]));
      return value === undefined ? [] : [[field, stableId(JSON.stringify(value)).slice(0, PRINT_LENGTH)]];
    }),
  );
}
