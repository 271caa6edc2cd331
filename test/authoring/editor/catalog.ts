import type { ItemState, ItemType } from "../../../src/rules/actors/items.ts";
import { ITEM_FIELDS } from "../../../src/rules/content/fields.ts";
import { type Catalog, familyOf } from "../../../src/authoring/editor/senses.ts";
import { parse, record } from "../../../src/util/shape.ts";
import { slugify } from "../../../src/util/slug.ts";
import { readPacks } from "../../../tools/packs/read.ts";
import { itemsIn } from "../../rules/support/shelf.ts";

export const PACKED = Object.keys(readPacks())
  .flatMap(itemsIn)
  .filter(({ type }) => type in ITEM_FIELDS);

export function catalogWith(...more: ItemState[]): Catalog {
  const items = [...more, ...PACKED];
  return {
    find: (type, slug) => items.find((item) => familyOf(item.type) === familyOf(type) && item.slug === slug),
    all: (type) => items.filter((item) => item.type === type) as never,
  };
}

export function made<T extends ItemType>(type: T, name: string, system: object = {}): ItemState<T> {
  const fields = parse(record(ITEM_FIELDS[type]), { slug: slugify(name), ...system });
  return { ...fields, type, name, id: name, uuid: `Item.${name}`, img: "", sort: 0 } as never;
}
