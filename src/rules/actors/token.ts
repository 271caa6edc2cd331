import type { Data } from "../../util/paths.ts";
import { FOLLOWINGS, isOneOf } from "../stats.ts";

/** Foundry's numbers. */
const DISPOSITIONS = { neutral: 0, friendly: 1 };
const BARS = { onHover: 30, forOwner: 40 };

/** The token of a new actor. Those of characters and followings are linked, and each of an NPC's has its own wounds. */
export function tokenDefaults(type: string): Data {
  const isCharacter = type === "character";
  return {
    actorLink: isCharacter || isOneOf(FOLLOWINGS, type),
    disposition: isCharacter ? DISPOSITIONS.friendly : DISPOSITIONS.neutral,
    displayBars: isCharacter ? BARS.onHover : BARS.forOwner,
    // Without sight, a player sees only black on a scene that has vision.
    sight: { enabled: isCharacter },
    // Foundry turns a token to face the way that it moves, which would spin a portrait.
    lockRotation: true,
  };
}
