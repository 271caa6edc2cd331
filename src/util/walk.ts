import { fieldsOf, type Form, isObject, joinPath } from "./shape.ts";

/** One value inside a document, with the shape that describes it. */
export interface FieldNode {
  form: Form;
  value: unknown;
  /** Its key or index in its parent. */
  key: string;
  /** Such as "outcomes.0.text". */
  path: string;
  /** The names of the fields and union variants that lead here, without indexes: ["move", "effects", "grant", "when"]. */
  trail: string[];
  parent?: FieldNode;
}

/** Pass this as the value to walk a shape alone. Every variant is visited, and each list or map has one entry, "*". */
export const ANY_VALUE = Symbol("any value");

/** `name` starts every trail, and `path` every path. */
export function rootNode(form: Form, value: unknown, name = "", path = ""): FieldNode {
  return { form, value, key: "", path, trail: [name] };
}

/** The node without its `maybe` wrapper, if it has one. */
export const unwrapped = (node: FieldNode): FieldNode =>
  node.form.kind === "maybe" ? { ...node, form: node.form.of } : node;

/** The `type` of a union's value. */
export const variantOf = ({ value }: FieldNode): string =>
  isObject(value) && typeof value.type === "string" ? value.type : "";

export function childrenOf(node: FieldNode): FieldNode[] {
  const { form, value, path, trail } = unwrapped(node);
  const any = value === ANY_VALUE;
  if (!any && (typeof value !== "object" || !value)) return [];
  const child = (of: Form, key: string, ...names: string[]): FieldNode => ({
    form: of,
    value: any ? value : Reflect.get(value, key),
    key,
    path: joinPath(path, key),
    trail: names.length ? [...trail, ...names] : trail,
    parent: node,
  });
  const fields = (...variant: string[]): FieldNode[] =>
    Object.entries(fieldsOf(form, variant[0]) ?? {}).map(([key, field]) => child(field, key, ...variant, key));

  if (form.kind === "list" || form.kind === "map")
    return (any ? ["*"] : Object.keys(value)).map((key) => child(form.of, key));
  if (form.kind === "union") return (any ? Object.keys(form.kinds) : [variantOf(node)]).flatMap((name) => fields(name));
  return fields();
}

/** The node and everything below it, parents first. */
export function nodesIn(node: FieldNode, found: FieldNode[] = []): FieldNode[] {
  found.push(node);
  for (const child of childrenOf(node)) nodesIn(child, found);
  return found;
}

export type TextNode = FieldNode & { form: { kind: "text" }; value: string };

/** Every text below a node, except optional ones that are null. */
export const textsIn = (root: FieldNode): TextNode[] =>
  nodesIn(root)
    .map(unwrapped)
    .filter((node): node is TextNode => node.form.kind === "text" && typeof node.value === "string");

export const isWithin = (path: string, outer: string): boolean => path === outer || path.startsWith(`${outer}.`);

export function nodeAt(root: FieldNode, path: string): FieldNode | undefined {
  if (root.path === path) return root;
  const next = childrenOf(root).find((child) => isWithin(path, child.path));
  return next && nodeAt(next, path);
}

export const childNamed = (node: FieldNode, key: string): FieldNode | undefined =>
  childrenOf(node).find((child) => child.key === key);

/** The record or union value that has this field. For an entry of a list, the one that has the list. */
export const ownerOf = ({ parent }: FieldNode): FieldNode | undefined =>
  parent && Array.isArray(parent.value) ? ownerOf(parent) : parent;

/** Changes the data that was walked. The node keeps the old value. */
export function setValue({ parent, key }: FieldNode, value: unknown): void {
  if (typeof parent?.value === "object" && parent.value) Reflect.set(parent.value, key, value);
}

/** An entry of a list has the name of the list. */
export const fieldName = ({ trail }: FieldNode): string => trail.at(-1) ?? "";

/**
 * The keys by which a table can select this field: every ending of its trail, longest first. So "move-tags" selects
 * the tags of a move, and "tags" every field of that name.
 */
export const selectorsOf = ({ trail }: FieldNode): string[] => trail.map((_, i) => trail.slice(i).join("-"));

export const matches = (selectors: readonly string[], node: FieldNode): boolean =>
  selectorsOf(node).some((selector) => selectors.includes(selector));

/** The entry under the most specific selector that fits. */
export function lookUp<T>(table: Readonly<Record<string, T>>, node: FieldNode): T | undefined {
  const selector = selectorsOf(node).find((candidate) => Object.hasOwn(table, candidate));
  return selector === undefined ? undefined : table[selector];
}
