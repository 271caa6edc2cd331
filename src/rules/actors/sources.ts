import { bonusTo, type Effect, type EffectOf, type SumName } from "../content/effect.ts";
import { CARRIED, type ItemState, ofType } from "../content/items.ts";
import type { Move } from "../content/move.ts";
import { armorEffects, isInUse } from "../gear/gear.ts";
import type { Part } from "../sum.ts";

/** Something that gives effects. Those that lend results or options are moves. */
export interface EffectSource {
  name: string;
  effects: Effect[];
  move?: Move;
  /** It is one of Foundry's Active Effects. */
  passing?: boolean;
  /** What it adds to the most hit points. */
  hitPoints?: number;
}

export const moveSource = (move: Move): EffectSource => ({ name: move.name, effects: move.effects, move });

/** Whether its effects apply. Gear that waits for a refill has none. */
export const isAtWork = (item: ItemState): boolean =>
  ofType([item], ...CARRIED).every((gear) => isInUse(gear) && !(gear.type === "gear" && gear.spent));

export function sourcesIn(items: readonly ItemState[]): EffectSource[] {
  const carried = ofType(items, ...CARRIED)
    .filter(isAtWork)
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

/** The lines that these sources add to a sum. Without `applies`, their conditions are ignored. */
export function bonusesIn(
  sources: readonly EffectSource[],
  sum: SumName,
  applies?: (effect: Effect) => boolean,
): Part[] {
  return sources.flatMap(({ name, effects }) =>
    effects.flatMap((effect) => bonusTo(sum, effect, name).filter(() => applies?.(effect) ?? true)),
  );
}
