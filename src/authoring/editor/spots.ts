import type { ItemType } from "../../rules/actors/items.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import { type Form, isObject, record } from "../../util/shape.ts";

/** One value of an item, with the shape that describes it. */
export interface FieldNode {
  form: Form;
  value: unknown;
  /** Below `system`, as "outcomes.0.text". */
  path: string;
  /** The item's type, then each field and kind on the way here. */
  trail: string[];
  parent?: FieldNode;
}

export const rootOf = (type: ItemType, value: object): FieldNode => ({
  form: record(ITEM_FIELDS[type]),
  value,
  path: "",
  trail: [type],
});

export const fieldOf = ({ trail }: FieldNode): string => trail.at(-1) ?? "";

/** Every ending of the trail, longest first. A table can so speak of one field, or of all fields of that name. */
export const namesOf = ({ trail }: FieldNode): string[] => trail.map((_, i) => trail.slice(i).join("-"));

export function lookUp<T>(table: Readonly<Record<string, T>>, spot: FieldNode): T | undefined {
  const name = namesOf(spot).find((candidate) => Object.hasOwn(table, candidate));
  return name === undefined ? undefined : table[name];
}

export const isAmong = (names: readonly string[], spot: FieldNode): boolean =>
  namesOf(spot).some((name) => names.includes(name));

export const kindOf = ({ value }: FieldNode): string =>
  isObject(value) && typeof value.type === "string" ? value.type : "";

/** What an optional value holds. Any other is itself. */
export const unwrapped = (spot: FieldNode): FieldNode =>
  spot.form.kind === "maybe" ? { ...spot, form: spot.form.of } : spot;

export function childrenOf(spot: FieldNode): FieldNode[] {
  const { form, value, path, trail } = unwrapped(spot);
  const child = (of: Form, key: string, held: unknown, names: string[]): FieldNode => ({
    form: of,
    value: held,
    path: path ? `${path}.${key}` : key,
    trail: [...trail, ...names],
    parent: spot,
  });
  if (form.kind === "list" && Array.isArray(value)) return value.map((entry, i) => child(form.of, `${i}`, entry, []));
  if (!isObject(value)) return [];
  if (form.kind === "map") return Object.entries(value).map(([key, entry]) => child(form.of, key, entry, [key]));
  const kind = form.kind === "union" ? [kindOf(spot)] : [];
  const fields = form.kind === "record" ? form.fields : form.kind === "union" ? form.kinds[kindOf(spot)] : {};
  return Object.entries(fields ?? {}).map(([key, field]) => child(field, key, value[key], [...kind, key]));
}

export const spotsIn = (spot: FieldNode): FieldNode[] => [spot, ...childrenOf(spot).flatMap(spotsIn)];

export const isWithin = (path: string, outer: string): boolean => path === outer || path.startsWith(`${outer}.`);

export function spotAt(root: FieldNode, path: string): FieldNode | undefined {
  if (root.path === path) return root;
  const next = childrenOf(root).find((child) => isWithin(path, child.path));
  return next && spotAt(next, path);
}

/** Changes the data that the spot was read from. */
export function write(spot: FieldNode, value: unknown): void {
  const holder = spot.parent?.value;
  if (typeof holder === "object" && holder) Reflect.set(holder, spot.path.split(".").at(-1) ?? "", value);
}
