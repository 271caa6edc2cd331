import { idOf } from "../../ref.ts";
import { theParty } from "../actors.ts";
import type { ActorDoc } from "../documents.ts";
import type { World } from "../world.ts";
import { latestSession } from "./sessions.ts";

/** Whether a character is marked absent from a session that is being played or closed. */
export function isAbsent(world: World, actor: { uuid: string }): boolean {
  const card = latestSession(world)?.card;
  return !!card && !card.finished && (card.seats[idOf(actor)]?.absent ?? false);
}

/** The characters in play who are not marked absent. Whatever is done to "everyone" starts from these. */
export const thosePresent = (world: World): ActorDoc[] => theParty(world).filter((actor) => !isAbsent(world, actor));
