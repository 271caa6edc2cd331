import type { Card } from "../../cards/card.ts";
import { cardAt } from "../cards/log.ts";
import { loggedSessions } from "../cards/sessions.ts";
import type { World } from "../world.ts";

const KEPT = 4;

export function logSession(world: World, cardId: string): Promise<void> {
  return world.inTurn("sessionLog", async () => {
    const copy = cardAt(world, cardId, "session")?.card;
    const earlier = loggedSessions(world).filter(({ id, card }) => id !== cardId && !card.undone);
    const entries = earlier.map(({ id, card }) => ({ id, copy: card }));
    if (copy) await world.saveState("sessions", [...entries, { id: cardId, copy }].slice(-KEPT));
  });
}

/** Keeps the answers on a checklist that has just been deleted. */
export function keepSession(world: World, id: string, copy: Card<"session">): Promise<void> {
  return world.inTurn("sessionLog", async () => {
    const log = world.state("sessions");
    if (!log.some((entry) => entry.id === id)) return;
    await world.saveState(
      "sessions",
      log.map((entry) => (entry.id === id ? { id, copy } : entry)),
    );
  });
}
