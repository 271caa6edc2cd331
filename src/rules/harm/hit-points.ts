import { ofType } from "../actors/items.ts";
import { type ActorState, statSum } from "../actors/state.ts";
import type { HouseRules } from "../house.ts";
import { byStat, STAT_MIN } from "../stats.ts";
import { SEGMENTS } from "./sol.ts";

export interface HitPoints {
  max: number;
  damage: number;
}

/** What Con adds, from −1 to +3. */
const FROM_CON = [8, 10, 13, 16, 18];
const WITHOUT_THEME = 6;
const DAMAGE_DICE = [0, 4, 6, 8, 10, 12];

export function maxHitPoints(actorState: ActorState): number {
  const base = ofType(actorState.ownedItems, "theme")[0]?.hitPoints ?? WITHOUT_THEME;
  return base + (FROM_CON[statSum(actorState, "con").value - STAT_MIN] ?? 0);
}

/** A gang has none: it keeps its own table of harm. */
export function hitPointsOf(actorState: ActorState): HitPoints | null {
  if (actorState.party.kind === "following") return null;
  const max = actorState.maxHitPoints ?? maxHitPoints(actorState);
  return { max, damage: Math.min(max, actorState.sheet.hp.damage) };
}

/** The faces of the die for an attack of this harm; 0 for none. */
export const damageDie = (harm: number): number => DAMAGE_DICE[Math.min(harm, DAMAGE_DICE.length - 1)] ?? 0;

/** What a rule means by a segment. */
export const segmentOf = (max: number): number => Math.ceil(max / SEGMENTS);

/** The Sol as a gauge. A scratch shows, and the last band goes dark only with the last hit point. */
export function gauge({ max, damage }: HitPoints): number {
  return damage >= max ? SEGMENTS : Math.min(SEGMENTS - 1, Math.ceil((damage * SEGMENTS) / max));
}

/** The damage at which the gauge shows this many segments. */
export const damageAt = (segments: number, max: number): number => Math.floor((segments * max) / SEGMENTS);

/** Under hit points there are no highlights, and a rule that looks at someone's harm reads the gauge. */
export function underHouse(actorState: ActorState, house: HouseRules): ActorState {
  const hp = house.wounds === "hp" && hitPointsOf(actorState);
  if (!hp) return actorState;
  const { sheet } = actorState;
  const stats = byStat((stat) => ({ ...sheet.stats[stat], highlighted: false }));
  return { ...actorState, sheet: { ...sheet, stats, harm: { ...sheet.harm, value: gauge(hp) } } };
}
