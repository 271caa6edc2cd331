import { Library } from "../../../src/library/library.ts";
import { outfitOf, sheetOf } from "../../../src/play/characters/create-character.ts";
import { ownedCopies } from "../../../src/play/characters/equip.ts";
import { catalogOf } from "../../../src/play/characters/workshop.ts";
import type { ItemState } from "../../../src/rules/actors/items.ts";
import { characterFields } from "../../../src/rules/actors/character.ts";
import { weaponFields } from "../../../src/rules/content/gear.ts";
import { customWeapon } from "../../../src/rules/gear/custom-weapon.ts";
import { type CharacterDraft, readDraft, type CreationContext } from "../../../src/rules/advancement/draft.ts";
import type { ItemData } from "../../../src/rules/ledger/change.ts";
import { parse, record } from "../../../src/util/shape.ts";
import { itemsIn } from "../support/shelf.ts";

const SHIPPED = ["races", "themes", "moves", "gear", "jobs", "charters"].flatMap(itemsIn);

export function workshopWith(...more: ItemState[]): CreationContext {
  return {
    catalog: catalogOf(new Library([...SHIPPED, ...more])),
    played: {},
    led: [],
    forge: (design) => ({
      name: design.base,
      type: "weapon",
      img: "",
      system: parse(record(weaponFields), customWeapon(design)),
    }),
  };
}

export const workshop = workshopWith();
export const { catalog } = workshop;
export const THEMES = catalog.all("theme");
export const themeOf = (slug: string) => THEMES.find((theme) => theme.slug === slug)!;

export const owned = ({ system, ...data }: ItemData, id: string) => ({ ...data, ...system, id, uuid: id }) as ItemState;

/** What finishing a draft would store. */
export function made(draft: CharacterDraft, shop = workshop) {
  const making = readDraft(draft, shop);
  return {
    ...making,
    sheet: parse(record(characterFields), sheetOf(draft, making)),
    items: ownedCopies(outfitOf(draft, making), []).map((data, i) => owned(data as ItemData, `item${i}`)),
  };
}

/** The same run of numbers for the same seed. */
export function seeded(seed: number) {
  let state = seed + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
