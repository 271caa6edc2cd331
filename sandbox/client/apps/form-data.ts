import type { Data } from "../../data/objects.ts";
import { allowOptions, notImplemented } from "../../data/strict.ts";

type Field = HTMLInputElement;

function cast(value: unknown, dtype: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, dtype));
  if (value === null || value === undefined) return value;
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === true || value === "true";
  if (dtype === "JSON") return JSON.parse(value as string);
  if (dtype && dtype !== "String") throw notImplemented(`data-dtype="${dtype}"`);
  return value;
}

function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field.type === "checkbox")
    return field.hasAttribute("value") ? cast(field.checked ? field.value : null, dtype) : field.checked;
  if (field.type === "number" || field.type === "range") return cast(field.value, dtype ?? "Number");
  const element: HTMLElement = field;
  if (element instanceof HTMLSelectElement && element.multiple)
    return cast(
      [...element.selectedOptions].map(({ value }) => value),
      dtype,
    );
  return cast(field.value, dtype);
}

export class FormDataExtended extends FormData {
  /** Flat, keyed by each field's name. */
  readonly object: Data = {};

  constructor(form: HTMLFormElement, options: { disabled?: boolean } = {}) {
    super();
    allowOptions("FormDataExtended", options, ["disabled"]);
    const groups = new Map<string, Field[]>();
    for (const field of form.querySelectorAll<Field>("input, select, textarea, prose-mirror")) {
      const name = field.getAttribute("name");
      if (name && (options.disabled || !field.matches(":disabled")))
        groups.set(name, [...(groups.get(name) ?? []), field]);
    }
    for (const [name, fields] of groups) {
      const isRadio = fields.every(({ type }) => type === "radio");
      const values = (isRadio ? fields.filter(({ checked }) => checked) : fields).map(valueOf);
      this.object[name] = isRadio || fields.length === 1 ? values[0] : values;
      this.set(name, String(this.object[name]));
    }
    for (const picture of form.querySelectorAll<HTMLElement>("img[data-edit]"))
      this.object[picture.dataset.edit ?? ""] ??= picture.getAttribute("src");
  }
}
