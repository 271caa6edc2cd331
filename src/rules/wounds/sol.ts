import { GANG_HARM_MAX } from "../followings/casualties.ts";
import type { ActorRef } from "../ref.ts";
import { DEAD, type Health, NPC_DEAD, npcDyingAt, RAYS, SEGMENTS } from "../sol.ts";
import { nonZero, phrase } from "../sum.ts";
import type { WoundTrack } from "./track.ts";

export function solHealth(harm: number, stabilized: boolean): Health {
  if (harm >= DEAD) return "dead";
  if (harm === SEGMENTS) return "dying";
  if (harm > RAYS) return stabilized ? "stable" : "worsening";
  return harm > 0 ? "mending" : "unharmed";
}

export function npcHealth(harm: number, frail: boolean): Health {
  if (harm >= NPC_DEAD) return "dead";
  if (harm >= npcDyingAt(frail)) return "dying";
  return harm > 0 ? "hurt" : "unharmed";
}

/** Harm in segments: the Sol for a character, and a shorter track for an NPC or a gang. */
export const solTrack = (kind: ActorRef["kind"]): WoundTrack => ({
  kind: "sol",
  path: "harm.value",
  bar: "harm",
  max: { pc: DEAD, npc: NPC_DEAD, following: GANG_HARM_MAX }[kind],
  maxHp: null,
  segment: 1,
  stabilizes: kind !== "following",
  kills: kind === "pc",
  valueIn: ({ harm }) => harm.value,
  segmentsAt: (harm) => harm,
  valueAt: (segments) => segments,
  shown: (harm) => harm,
  health: (harm, { stabilized = false, frail = false }) =>
    kind === "pc" ? solHealth(harm, stabilized) : npcHealth(harm, frail),
  // Rays mend, and the sphere worsens unless it is stabilized.
  timeChange(harm, stabilized) {
    const health = solHealth(harm, stabilized);
    return health === "mending" ? -1 : Number(health === "worsening" || health === "dying");
  },
  restChange: (harm) => (harm > 0 && harm <= RAYS ? -1 : 0),
  mendsUpTo: RAYS,
  diceFor: () => [],
  dealt: ({ parts, assistants, advantage, extraDice }) => [
    ...parts,
    ...nonZero("assistants", Math.min(1, assistants)),
    ...nonZero(advantage > 0 ? "edge" : "noEdge", advantage),
    ...nonZero("extraDice", extraDice),
  ],
  markedLabel: (amount) => phrase("harm", amount),
  healedLabel: (amount, downTo = null) => (downTo === null ? phrase("healed", amount) : phrase("healedTo", downTo)),
});
