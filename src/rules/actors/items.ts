import type { Charter } from "../content/charter.ts";
import type { Effect, EffectOf } from "../content/effect.ts";
import type { Armor, Gear, Weapon } from "../content/gear.ts";
import type { Job } from "../content/job.ts";
import type { Move } from "../content/move.ts";
import type { Race } from "../content/race.ts";
import type { Theme } from "../content/theme.ts";
import { armorEffects, isInUse } from "../gear/gear.ts";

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
  [K in T]: Contents[K] & { type: K; id: string; uuid: string; img: string; sort: number };
}[T];

export const CARRIED = ["weapon", "armor", "gear"] as const;
export type Carried = ItemState<(typeof CARRIED)[number]>;

export function ofType<T extends ItemType>(items: readonly ItemState[], ...types: T[]): ItemState<T>[] {
  return items.filter((item) => types.some((type) => type === item.type)) as unknown as ItemState<T>[];
}

/** Something whose effects stand. Those that lend results or options are moves. */
export interface EffectSource {
  name: string;
  effects: Effect[];
  move?: Move;
}

export const moveSource = (move: Move): EffectSource => ({ name: move.name, effects: move.effects, move });

export function sourcesIn(items: readonly ItemState[]): EffectSource[] {
  const carried = ofType(items, ...CARRIED)
    .filter(isInUse)
    .map((item) => ({ name: item.name, effects: item.type === "armor" ? armorEffects(item) : item.effects }));
  return [...ofType(items, "move").map(moveSource), ...carried];
}

export interface SourcedEffect<T extends Effect["type"]> {
  source: EffectSource;
  effect: EffectOf<T>;
}

export function effectsIn<T extends Effect["type"]>(sources: readonly EffectSource[], type: T): SourcedEffect<T>[] {
  return sources.flatMap((source) =>
    source.effects
      .filter((effect): effect is EffectOf<T> => effect.type === type)
      .map((effect) => ({ source, effect })),
  );
}
