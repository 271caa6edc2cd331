/** The Sol is a character's harm track: three rays, then three bands of the sphere. */
export const RAYS = 3;
export const SEGMENTS = 6;
export const DEAD = SEGMENTS + 1;
export const NPC_DEAD = 4;
export const npcDyingAt = (frail: boolean): number => (frail ? 2 : 3);

export const HEALTHS = ["unharmed", "mending", "worsening", "stable", "hurt", "out", "dying", "dead"] as const;
export type Health = (typeof HEALTHS)[number];

/** The value after a click on a segment. Clicking the last marked one clears it, so that a track can return to zero. */
export const markSegment = (value: number, segment: number): number => (value === segment ? segment - 1 : segment);
