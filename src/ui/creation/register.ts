import type { GameActor } from "../../platform/documents.ts";

export const openCreation = (_actor?: GameActor): Promise<void> => Promise.resolve();
export const openHxRound = (): Promise<void> => Promise.resolve();
export const openClaim = (): Promise<void> => Promise.resolve();

export function registerCreation(): void {}
