import type { ActorRef } from "../actors/ref.ts";
import { GANG_HARM_MAX } from "../followings/casualties.ts";

export const RAYS = 3;
export const SEGMENTS = 6;
export const DEAD = SEGMENTS + 1;
export const NPC_DEAD = 4;

/** The most harm that someone's track holds. */
export const harmLimitOf = ({ kind }: ActorRef): number =>
  ({ pc: DEAD, npc: NPC_DEAD, following: GANG_HARM_MAX })[kind];

export type Health = "unharmed" | "mending" | "worsening" | "stable" | "hurt" | "out" | "dying" | "dead";

export function solState(harm: number, stabilized: boolean): Health {
  if (harm >= DEAD) return "dead";
  if (harm === SEGMENTS) return "dying";
  if (harm > RAYS) return stabilized ? "stable" : "worsening";
  return harm > 0 ? "mending" : "unharmed";
}

export function npcState(harm: number, frail: boolean): Health {
  if (harm >= NPC_DEAD) return "dead";
  if (harm >= (frail ? 2 : 3)) return "dying";
  return harm > 0 ? "hurt" : "unharmed";
}

/** What a stretch of time does: rays mend, and the sphere worsens unless it is stabilized. */
export function withTime(harm: number, stabilized: boolean): number {
  const state = solState(harm, stabilized);
  if (state === "mending") return -1;
  return state === "worsening" || state === "dying" ? 1 : 0;
}

/** Clicking the last dark segment relights it, so that the track can return to zero. */
export const markSegment = (harm: number, segment: number): number => (harm === segment ? segment - 1 : segment);
