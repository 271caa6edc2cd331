import type { World } from "../world.ts";
import { cardAt } from "./log.ts";

/** Ends the fights that a closing checklist lists or, if it is undone or its scene carries on, brings them back. */
export async function settleFights(world: World, cardId: string): Promise<void> {
  const card = cardAt(world, cardId, "session")?.card;
  if (!card || !world.me().gm) return;
  const over = !card.undone && !card.carriesOn;
  for (const fight of card.fights) {
    const running = world.fights().some(({ _id }) => _id === fight._id);
    if (over && running) await world.deleteFight(fight._id);
    if (!over && !running) await world.createFight(fight);
  }
}
