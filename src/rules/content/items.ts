import type { Data } from "../../util/paths.ts";
import { slugFor } from "../../util/slug.ts";
import type { Charter } from "./charter.ts";
import type { Armor, Gear, Weapon } from "./gear.ts";
import type { Job } from "./job.ts";
import { withRoles } from "./legacy.ts";
import type { Move } from "./move.ts";
import type { Race } from "./race.ts";
import type { Theme } from "./theme.ts";

interface Contents {
  move: Move;
  race: Race;
  theme: Theme;
  weapon: Weapon;
  armor: Armor;
  gear: Gear;
  job: Job;
  charter: Charter;
}
export type ItemType = keyof Contents;

/** An item as plain data, whether it is owned or in the library. */
export type ItemState<T extends ItemType = ItemType> = {
  [K in T]: Contents[K] & { type: K; id: string; uuid: string; img: string; sort: number; activeEffects?: Data[] };
}[T];

export const CARRIED = ["weapon", "armor", "gear"] as const;
export type Carried = ItemState<(typeof CARRIED)[number]>;

export function ofType<T extends ItemType>(items: readonly ItemState[], ...types: T[]): ItemState<T>[];
export function ofType(items: readonly ItemState[], ...types: ItemType[]): ItemState[] {
  return items.filter(({ type }) => types.includes(type));
}

/** An item as Foundry stores it, less its id. */
export interface ItemData {
  name: string;
  type: string;
  img: string;
  system: Data;
  /** Its Active Effects as Foundry stores them, which go with every copy. */
  effects?: Data[];
}

/** Reads a stored item of one of our types. Every item reaches the rules through this. */
export function itemState(
  { name, type, img, system, effects }: ItemData,
  place: Pick<ItemState, "id" | "uuid" | "sort"> = { id: "", uuid: "", sort: 0 },
): ItemState {
  // The data has been checked against the type's shape, by Foundry's schema or by `parse`.
  // The first release stored an empty slug for a name with no letters.
  const item = { ...system, ...place, name, img, type, slug: system.slug || slugFor(type, name) } as ItemState;
  if (effects?.length) item.activeEffects = effects;
  return item.type === "move" ? withRoles(item) : item;
}

/** Within a family, no two items share a slug. */
export const familyOf = <T extends string>(type: T): Exclude<T, "weapon" | "armor"> | "gear" =>
  type === "weapon" || type === "armor" ? "gear" : (type as Exclude<T, "weapon" | "armor">);
