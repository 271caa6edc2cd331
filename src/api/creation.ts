import type { GameActor } from "../platform/documents.ts";
import type { Order } from "../rules/growth/order.ts";
import { worded } from "./arguments.ts";

export const creationCalls = {
  createCharacter: worded(async (order: Order = {}): Promise<GameActor | null> =>
    (await import("../play/create-character.ts")).createCharacter(order),
  ),
};
