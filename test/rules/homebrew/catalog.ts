import { type Belonging, CARRIED, type ItemType } from "../../../src/rules/actors/belonging.ts";
import { ITEM_FIELDS } from "../../../src/rules/content/fields.ts";
import type { Catalog } from "../../../src/rules/homebrew/senses.ts";
import { parse, record } from "../../../src/rules/shape.ts";
import { slugify } from "../../../src/rules/slug.ts";
import { isOneOf } from "../../../src/rules/stats.ts";
import { readPacks } from "../../../tools/packs/read.ts";
import { itemsIn } from "../support/shelf.ts";

export const PACKED = Object.keys(readPacks())
  .flatMap(itemsIn)
  .filter(({ type }) => type in ITEM_FIELDS);

const family = (type: string) => (isOneOf(CARRIED, type) ? "gear" : type);

export function catalogWith(...more: Belonging[]): Catalog {
  const items = [...more, ...PACKED];
  return {
    find: (type, slug) => items.find((item) => family(item.type) === family(type) && item.slug === slug),
    all: (type) => items.filter((item) => item.type === type) as never,
  };
}

export function made<T extends ItemType>(type: T, name: string, system: object = {}): Belonging<T> {
  const fields = parse(record(ITEM_FIELDS[type]), { slug: slugify(name), ...system });
  return { ...fields, type, name, id: name, uuid: `Item.${name}`, img: "", sort: 0 } as never;
}
