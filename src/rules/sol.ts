/** The Sol is a character's harm track: three rays, then three bands of the sphere. */
export const RAYS = 3;
export const SEGMENTS = 6;
export const DEAD = SEGMENTS + 1;
export const NPC_DEAD = 4;

/** The value after a click on a segment. Clicking the last marked one clears it, so that a track can return to zero. */
export const markSegment = (value: number, segment: number): number => (value === segment ? segment - 1 : segment);
