import { characterFields } from "../../rules/actors/character.ts";
import { followingActorFields } from "../../rules/actors/following.ts";
import { familyOf, type ItemState, type ItemType } from "../../rules/content/items.ts";
import { isCommonMove, type Move } from "../../rules/content/move.ts";
import { hasSoleOccasion } from "../../rules/content/roles.ts";
import { unique } from "../../util/lists.ts";
import { type Data, isEqual } from "../../util/paths.ts";
import { parse, record } from "../../util/shape.ts";
import { slugFor, slugify } from "../../util/slug.ts";
import { childrenOf, type FieldNode, lookUp, rootNode, setValue, textsIn } from "../../util/walk.ts";
import { type ItemCatalog, itemRoot } from "../check/catalog.ts";
import { holdsListId, itemReferencesIn } from "../check/references.ts";

/** A slug made from the name that no item has yet, so that it overrides nothing. */
export function freeSlug(
  type: ItemType,
  name: string,
  catalog: Pick<ItemCatalog, "find">,
  taken: readonly string[] = [],
): string {
  const stem = slugFor(type, name);
  let slug = stem;
  for (let n = 2; catalog.find(type, slug) || taken.includes(slug); n++) slug = `${stem}-${n}`;
  return slug;
}

/** Whether it is as Foundry's Create Item dialog leaves it, but for the fields in `except`. */
export function isUntouched(item: ItemState, except: readonly string[] = []): boolean {
  const isDefault = ({ form, value }: FieldNode): boolean => isEqual(value, parse(form));
  return childrenOf(itemRoot(item.type, item)).every(
    (field) => field.key === "slug" || except.includes(field.key) || isDefault(field),
  );
}

/** Whether the slug is only a stand-in: made for a new item's name, a duplicate's or one with no letters, or numbered. */
export function hasStandInSlug({ type, name, slug }: ItemState, typeName: string): boolean {
  const stem = slug.replace(/-\d+$/, "");
  const unnamed = ["item", slugify(typeName)].includes(stem.replace(/^new-/, "")) || !slugify(name);
  const numbered = stem !== slug && stem === slugFor(type, name);
  return unnamed || numbered || (stem.endsWith("-copy") && name.endsWith(")"));
}

/** One item's change of slug. */
export interface SlugChange {
  type: ItemType;
  from: string;
  to: string;
}

export const referencesTo = (item: ItemState, { type, from }: Omit<SlugChange, "to">): FieldNode[] =>
  itemReferencesIn(itemRoot(item.type, item))
    .filter(({ slug, families }) => slug === from && families.includes(familyOf(type)))
    .map(({ node }) => node);

/** The item with its references following the change. With `keepBoth`, lists gain the new slug and nothing is lost. */
export function retargeted<T extends ItemState>(given: T, change: SlugChange, keepBoth = false): T {
  const item = structuredClone(given);
  const nodes = referencesTo(item, change);
  for (const node of keepBoth ? [] : nodes) setValue(node, change.to);
  for (const { parent } of nodes) {
    if (Array.isArray(parent?.value)) setValue(parent, unique([...(parent.value as string[]), change.to]));
  }
  if (!keepBoth && item.grantedBy === `${change.type}:${change.from}`) item.grantedBy = `${change.type}:${change.to}`;
  return item;
}

/** Gives the item another slug. Where it names itself, as a flat bonus does, it still names itself. */
export function withSlug<T extends ItemState>(item: T, slug: string): T {
  return { ...retargeted(item, { type: item.type, from: item.slug, to: slug }), slug };
}

/** Changes the ids of a move's lists, wherever the move names them. */
export function withListIds<M extends Move>(given: M, ids: ReadonlyMap<string, string>): M {
  const move = structuredClone(given);
  for (const list of move.lists) list.id = ids.get(list.id) ?? list.id;
  for (const node of textsIn(itemRoot("move", move)))
    if (holdsListId(node)) setValue(node, ids.get(node.value) ?? node.value);
  return move;
}

/** What makes a move the one that the game turns to, which two moves cannot share. */
function withoutPlace(move: Move): Partial<Move> {
  const sole = hasSoleOccasion(move) || move.role === "session-hx";
  return {
    ...(isCommonMove(move) && { category: "theme" }),
    ...(sole && { occasion: "any" }),
    ...(move.role === "session-hx" && { role: null }),
  };
}

/** A copy that is a new thing. It stands in for its original nowhere, and no effect aimed at that one reaches it. */
export function asNewItem<T extends ItemState>(original: T, slug: string): T {
  const copy: ItemState = { ...withSlug(original, slug), origin: "homebrew", grantedBy: "" };
  if (copy.type !== "move") return copy as T;
  const ids = new Map(copy.lists.map(({ id }, i) => [id, `${slug}-list-${i + 1}`]));
  return { ...withListIds(copy, ids), ...withoutPlace(copy) } as T;
}

/** Where an actor's own state names content, by the selectors of `lookUp`. */
const NAMED_BY_ACTORS: Record<string, ItemType> = {
  advanced: "move",
  "hold-move": "move",
  "modifiers-moves": "move",
  "rituals-move": "move",
  "improvements-theme": "theme",
  "founding-charter": "charter",
};

/** The texts in a character's or a following's `system` that name the item. */
export function mentionsIn(system: Data, { type, from }: SlugChange): FieldNode[] {
  const root = rootNode(record({ ...followingActorFields, ...characterFields }), system);
  return textsIn(root).filter((node) => node.value === from && lookUp(NAMED_BY_ACTORS, node) === type);
}
