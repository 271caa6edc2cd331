import { numberAt, putAt } from "../../../util/paths.ts";
import { clamp } from "../../sum.ts";
import type { WoundTrack } from "../../wounds/track.ts";
import { editActor, stepValue, type TypedAmount } from "../edit-actor.ts";
import type { World } from "../world.ts";

/** A number typed on a sheet or a token's bar, as the track shows it. It stays within the track, so a slip cannot kill. */
export function enterWounds(
  world: World,
  uuid: string,
  track: WoundTrack,
  { amount, relative }: TypedAmount,
): Promise<void> {
  const most = track.kills ? track.max - 1 : track.max;
  const valueFrom = (value: number): number => {
    // Damage can exceed a maximum that has fallen.
    const shown = Math.max(0, track.shown(value));
    const next = clamp(relative ? shown + amount : amount, 0, Math.max(most, shown));
    return next === shown ? value : track.shown(next);
  };
  if (relative) return stepValue(world, uuid, track.path, (value) => valueFrom(value) - value);
  return editActor(world, uuid, (system) => putAt(system, track.path, valueFrom(numberAt(system, track.path))));
}
