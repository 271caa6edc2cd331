import { flag, int, list, maybe, oneOf, record, text, type Values } from "../../util/shape.ts";
import { effects } from "./effect.ts";
import { itemFields, type Named } from "./item.ts";

export const MATERIALS = ["other", "wood", "bone", "stone", "obsidian", "metal"] as const;
export type Material = (typeof MATERIALS)[number];

export const ARMOR_KINDS = ["light", "fashion", "heavy", "metal"] as const;
export type ArmorKind = (typeof ARMOR_KINDS)[number];

const carriedFields = {
  ...itemFields,
  /** The effects of armor, and of anything tagged "worn", apply only while it is worn. */
  tags: list(text()),
  quantity: int(1, 0),
  /** In barter; 0 is a trifle. */
  price: int(1, 0),
  worn: flag(),
  /** Waiting for a reload or a refill. */
  spent: flag(),
  effects,
};

export const weaponFields = {
  ...carriedFields,
  /** Before its material, which also brings "brittle" or "tough". */
  harm: int(2, 0),
  material: oneOf(MATERIALS),
};

export const armorFields = {
  ...carriedFields,
  kind: oneOf(ARMOR_KINDS),
  /** Left empty, it follows from the kind. */
  armor: maybe(int(0, 0)),
};

export const gearFields = {
  ...carriedFields,
  /** A max of 0 means that it is not used up. */
  uses: record({ value: int(0, 0), max: int(0, 0) }),
  /** Its uses are the stock that healing moves spend. */
  stock: flag(),
  /** The uses that 1 barter buys back; 0 if they cannot be bought. */
  resupply: int(0, 0),
};

export type Weapon = Named<Values<typeof weaponFields>>;
export type Armor = Named<Values<typeof armorFields>>;
export type Gear = Named<Values<typeof gearFields>>;
