import { catalogOf, type ItemCatalog } from "../../../src/authoring/check/catalog.ts";
import { ITEM_FIELDS } from "../../../src/rules/content/fields.ts";
import type { ItemState, ItemType } from "../../../src/rules/content/items.ts";
import { parse, record } from "../../../src/util/shape.ts";
import { slugify } from "../../../src/util/slug.ts";
import { itemsIn, PACKS } from "../../rules/support/content.ts";

export const PACKED = Object.keys(PACKS)
  .flatMap(itemsIn)
  .filter(({ type }) => type in ITEM_FIELDS);

export function catalogWith(...more: ItemState[]): ItemCatalog {
  return catalogOf([...PACKED, ...more].map((item) => ({ type: item.type, name: item.name, system: item })));
}

export function made<T extends ItemType>(type: T, name: string, system: object = {}): ItemState<T> {
  const fields = parse(record(ITEM_FIELDS[type]), { slug: slugify(name), ...system });
  return { ...fields, type, name, id: name, uuid: `Item.${name}`, img: "", sort: 0 } as never;
}
