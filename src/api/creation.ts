import type { GameActor } from "../platform/documents.ts";
import type { Order } from "../rules/advancement/order.ts";
import { worded } from "./arguments.ts";

export const creationCalls = {
  createCharacter: worded(async (order: Order = {}): Promise<GameActor | null> =>
    (await import("../play/characters/create-character.ts")).createCharacter(order),
  ),
};
