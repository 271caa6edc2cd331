import { type ActorState, statSum } from "../actors/state.ts";
import { ofType } from "../content/items.ts";
import { SEGMENTS } from "../sol.ts";
import { STAT_MIN } from "../stats.ts";
import { clamp, nonZero, type Part, phrase, total } from "../sum.ts";
import type { Strike, WoundTrack } from "./track.ts";

/** What Con adds, from −1 to +3. */
const FROM_CON = [8, 10, 13, 16, 18];
const WITHOUT_THEME = 6;
const DAMAGE_DICE = [0, 4, 6, 8, 10, 12];

function ownHitPoints(state: ActorState): number {
  if (state.maxHitPoints !== undefined) return state.maxHitPoints;
  const base = ofType(state.items, "theme")[0]?.hitPoints ?? WITHOUT_THEME;
  return base + (FROM_CON[statSum(state, "con").value - STAT_MIN] ?? 0);
}

export const maxHitPoints = (state: ActorState): number =>
  Math.max(
    1,
    state.sources.reduce((sum, { hitPoints = 0 }) => sum + hitPoints, ownHitPoints(state)),
  );

/** The faces of the die for an attack of this harm; 0 for none. */
export const damageDie = (harm: number): number => DAMAGE_DICE[clamp(harm, 0, DAMAGE_DICE.length - 1)] ?? 0;

/** The main die, twice for advantage or disadvantage, and then the extra d6s. */
function diceFor({ parts, advantage, extraDice }: Strike): number[] {
  const die = damageDie(total(parts));
  return die ? [...(advantage ? [die, die] : [die]), ...Array<number>(extraDice).fill(6)] : [];
}

function dealt({ parts, advantage, assistants }: Strike, dice: number[]): Part[] {
  const die = damageDie(total(parts));
  if (!die) return [phrase("noDamage")];
  const main = dice.slice(0, advantage ? 2 : 1);
  const kept = main.length ? (advantage < 0 ? Math.min(...main) : Math.max(...main)) : 0;
  const shown = main.length > 1 ? `d${die} (${main.join(", ")})` : `d${die}`;
  const extra = dice.slice(main.length).map((face) => phrase("die", face, "d6"));
  return [phrase("die", kept, shown), ...extra, ...nonZero("assistants", assistants)];
}

/** Damage out of a maximum. It comes back with rest, and not with time alone. */
export const hitPointTrack = (max: number): WoundTrack => ({
  kind: "hp",
  path: "hp.damage",
  bar: "hp",
  max,
  maxHp: max,
  segment: Math.ceil(max / SEGMENTS),
  stabilizes: false,
  kills: false,
  valueIn: ({ hp }) => Math.min(max, hp.damage),
  // Any damage darkens a segment, and only the last hit point darkens the last.
  segmentsAt: (damage) => (damage >= max ? SEGMENTS : Math.min(SEGMENTS - 1, Math.ceil((damage * SEGMENTS) / max))),
  valueAt: (segments) => Math.floor((segments * max) / SEGMENTS),
  shown: (damage) => max - damage,
  health: (damage) => (damage >= max ? "out" : damage ? "hurt" : "unharmed"),
  timeChange: () => 0,
  restChange: (damage) => (damage ? -Math.ceil(max / 2) : 0),
  mendsUpTo: Number.MAX_SAFE_INTEGER,
  diceFor,
  dealt,
  markedLabel: (amount) => phrase("damage", amount),
  healedLabel: (amount) => phrase("hpHealed", amount),
});
