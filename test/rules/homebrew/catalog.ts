import type { Belonging, ItemType } from "../../../src/rules/actors/belonging.ts";
import { ITEM_FIELDS } from "../../../src/rules/content/fields.ts";
import { type Catalog, familyOf } from "../../../src/rules/homebrew/senses.ts";
import { parse, record } from "../../../src/rules/shape.ts";
import { slugify } from "../../../src/rules/slug.ts";
import { readPacks } from "../../../tools/packs/read.ts";
import { itemsIn } from "../support/shelf.ts";

export const PACKED = Object.keys(readPacks())
  .flatMap(itemsIn)
  .filter(({ type }) => type in ITEM_FIELDS);

export function catalogWith(...more: Belonging[]): Catalog {
  const items = [...more, ...PACKED];
  return {
    find: (type, slug) => items.find((item) => familyOf(item.type) === familyOf(type) && item.slug === slug),
    all: (type) => items.filter((item) => item.type === type) as never,
  };
}

export function made<T extends ItemType>(type: T, name: string, system: object = {}): Belonging<T> {
  const fields = parse(record(ITEM_FIELDS[type]), { slug: slugify(name), ...system });
  return { ...fields, type, name, id: name, uuid: `Item.${name}`, img: "", sort: 0 } as never;
}
