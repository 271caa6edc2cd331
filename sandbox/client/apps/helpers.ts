import Handlebars from "handlebars";
import type { Data } from "../../data/objects.ts";
import { allowOptions, refuseOptions } from "../../data/strict.ts";
import { h } from "../core/dom.ts";
import { game } from "../core/state.ts";

interface Hash<T = Data> {
  hash: T;
}

interface SelectHash {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

function selectOptions(choices: object, { hash }: Hash<SelectHash>): Handlebars.SafeString {
  allowOptions("selectOptions", hash, ["selected", "blank", "localize", "valueAttr", "labelAttr"]);
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (Array.isArray(selected) || selected instanceof Set ? [...(selected as unknown[])] : [selected]).map(
    String,
  );
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    if (typeof choice !== "object" || !choice) return [key, String(choice)];
    refuseOptions("a choice of selectOptions", choice, ["group", "disabled", "selected", "rule", "dataset"]);
    return [String(Reflect.get(choice, valueAttr) ?? key), String(Reflect.get(choice, labelAttr))];
  });
  const drawn = [...(blank === undefined ? [] : [["", blank]]), ...options].map(
    ([value = "", label = ""]) =>
      h("option", { value, selected: chosen.includes(value) }, localize ? game.i18n.localize(label) : label).outerHTML,
  );
  return new Handlebars.SafeString(drawn.join(""));
}

function numberFormat(value: unknown, { hash }: Hash<{ decimals?: number; sign?: boolean }>): string {
  allowOptions("numberFormat", hash, ["decimals", "sign"]);
  return `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(hash.decimals ?? 0)}`;
}

/** Only helpers that core is known to have. Any other name fails as a missing helper. */
export function registerHelpers(): typeof Handlebars {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Hash): string => {
      const text = key instanceof Handlebars.SafeString ? key.toString() : (key as string);
      return Object.keys(hash).length ? game.i18n.format(text, hash) : game.i18n.localize(text);
    },
    checked: (value: unknown): string => (value ? "checked" : ""),
    disabled: (value: unknown): string => (value ? "disabled" : ""),
    concat: (...values: unknown[]): Handlebars.SafeString => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown): unknown => (test ? yes : no),
    object: ({ hash }: Hash): Data => hash,
    eq: (a: unknown, b: unknown): boolean => a === b,
    ne: (a: unknown, b: unknown): boolean => a !== b,
    lt: (a: number, b: number): boolean => a < b,
    gt: (a: number, b: number): boolean => a > b,
    gte: (a: number, b: number): boolean => a >= b,
    not: (value: unknown): boolean => !value,
    and: (...values: unknown[]): boolean => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]): boolean => values.slice(0, -1).some(Boolean),
    numberFormat,
    selectOptions,
  });
  return Handlebars;
}
