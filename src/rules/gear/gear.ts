import { unique } from "../../util/lists.ts";
import type { Effect } from "../content/effect.ts";
import type { Armor, ArmorKind, Gear, Material, Weapon } from "../content/gear.ts";
import { hasWord } from "../content/situation.ts";
import { part, type Part, phrase } from "../sum.ts";

const ARMOR_VALUES: Record<ArmorKind, number> = { fashion: 0, light: 1, heavy: 2, metal: 3 };

const MATERIAL_TAGS: Record<Material, string[]> = {
  other: [],
  wood: [],
  bone: ["brittle"],
  stone: ["brittle"],
  obsidian: ["brittle"],
  metal: ["tough"],
};

const WEIGHT_OF_METAL: Effect = { type: "roll", amount: -1, when: [{ on: "stat", is: ["str", "dex"], not: false }] };

export const armorValue = (armor: Armor): number => armor.armor ?? ARMOR_VALUES[armor.kind];

export const armorEffects = (armor: Armor): Effect[] =>
  armor.kind === "metal" ? [...armor.effects, WEIGHT_OF_METAL] : armor.effects;

export const weaponTags = (weapon: Weapon): string[] => unique([...weapon.tags, ...MATERIAL_TAGS[weapon.material]]);

export function weaponHarm(weapon: Weapon): Part[] {
  return [part(weapon.name, weapon.harm), ...(weapon.material === "metal" ? [phrase("metal", 1)] : [])];
}

/** Spells out what the range tags imply, for conditions to test. */
export function withRanges(tags: readonly string[]): string[] {
  const spelled = hasWord(tags, "close/far") ? [...tags, "close", "far"] : [...tags];
  return hasWord(spelled, "close") || hasWord(spelled, "far") ? [...spelled, "ranged"] : spelled;
}

/** Whether an attack with these tags hits all its targets. Any other hits one. */
export const hitsMany = (tags: readonly string[]): boolean => hasWord(tags, "area") || hasWord(tags, "gang");

export const runsOut = (tags: readonly string[]): boolean => hasWord(tags, "reload") || hasWord(tags, "refill");

export const isWearable = (item: { type: string; tags: string[] }): boolean =>
  item.type === "armor" || hasWord(item.tags, "worn");

export const isInUse = (item: (Weapon | Armor | Gear) & { type: string }): boolean =>
  item.quantity > 0 && (item.worn || !isWearable(item));
