import type { ActorState } from "../actors/state.ts";
import type { HouseRules } from "../house.ts";
import type { ActorRef } from "../ref.ts";
import type { Health } from "../sol.ts";
import { byStat } from "../stats.ts";
import { hitPointTrack, maxHitPoints } from "./hit-points.ts";
import { solTrack } from "./sol.ts";
import type { WoundTrack } from "./track.ts";

/** All that the `wounds` setting decides. */
export interface WoundRules {
  track(kind: ActorRef["kind"], maxHp: number): WoundTrack;
  /** Characters and NPCs have hit points, so a roll stores the maximum of each whom it concerns. */
  hitPoints: boolean;
  /** Highlighted stats earn experience. Without them, misses do. */
  highlights: boolean;
  /** An improvement is a level, and each costs more than the last. */
  levels: boolean;
  /** A harmed character rolls Suffer Harm, and may take a debility. */
  sufferHarm: boolean;
  /** Blows offer assistants, advantage and cover even without the expedition rules. */
  tactics: boolean;
}

const WOUND_RULES: Record<HouseRules["wounds"], WoundRules> = {
  sol: { track: solTrack, hitPoints: false, highlights: true, levels: false, sufferHarm: true, tactics: false },
  hp: {
    // A gang has no hit points.
    track: (kind, maxHp) => (kind === "following" ? solTrack(kind) : hitPointTrack(maxHp)),
    hitPoints: true,
    highlights: false,
    levels: true,
    sufferHarm: false,
    tactics: true,
  },
};

type Setting = Pick<HouseRules, "wounds">;

export const woundRules = ({ wounds }: Setting): WoundRules => WOUND_RULES[wounds];

/** The track that a card was made with. It stores a maximum only for those who had hit points. */
export const trackOf = ({ kind }: ActorRef, maxHp?: number | null): WoundTrack =>
  typeof maxHp === "number" ? hitPointTrack(maxHp) : solTrack(kind);

export interface Wounds {
  track: WoundTrack;
  value: number;
}

export function woundsOf(state: ActorState, house: Setting): Wounds {
  const track = woundRules(house).track(state.ref.kind, maxHitPoints(state));
  return { track, value: track.valueIn(state.sheet) };
}

/** A following has none. */
export function healthIn(state: ActorState, house: Setting): Health | undefined {
  const { ref, sheet, frail } = state;
  if (ref.kind === "following") return undefined;
  const { track, value } = woundsOf(state, house);
  return sheet.status === "dead" ? "dead" : track.health(value, { stabilized: sheet.harm.stabilized, frail });
}

/** The wounds that a token bar with this attribute shows, whatever the setting. */
export function woundsWithBar(state: ActorState, attribute: string): Wounds | undefined {
  const tracks = Object.values(WOUND_RULES).map((rules) => rules.track(state.ref.kind, maxHitPoints(state)));
  const track = tracks.find(({ bar }) => bar === attribute);
  return track && { track, value: track.valueIn(state.sheet) };
}

/** The state as moves read it: harm is in segments on either track, and highlights are off if they are not in use. */
export function underWoundRules(state: ActorState, house: Setting): ActorState {
  const { sheet } = state;
  const { track, value } = woundsOf(state, house);
  const { highlights } = woundRules(house);
  const stats = highlights ? sheet.stats : byStat((stat) => ({ ...sheet.stats[stat], highlighted: false }));
  const harm = { ...sheet.harm, value: track.segmentsAt(value) };
  return { ...state, health: healthIn(state, house), sheet: { ...sheet, stats, harm } };
}
