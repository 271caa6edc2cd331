import type { GameActor } from "../../platform/documents.ts";

/* Creation is imported on first use. */

/** Guided creation: of a new character, or of the rest of `actor`. */
export const openCreation = async (actor?: GameActor): Promise<void> =>
  (await import("./window.ts")).showCreation(actor);

export const takeImprovement = async (actor: GameActor, key: string): Promise<void> =>
  (await import("./improve.ts")).startImprovement(actor, key);
