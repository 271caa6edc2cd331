import { UNASKED } from "../../cards/changes.ts";
import { stepsOf } from "../../ledger/history.ts";
import { type IncomingHarm, isCounter } from "../../wounds/incoming.ts";
import { linkedActor, speaksFor } from "../actors.ts";
import type { ActorDoc, CardDoc } from "../documents.ts";
import type { World } from "../world.ts";

/** Whether the setting `npcHarmLands` covers this card. A hidden roll is left out, since its blow would give it away. */
export const landsUnasked = (world: World, { card, whisper }: CardDoc): boolean =>
  card.type === "move" && card.pace.includes("npcHarmLands") && !whisper.length && world.house().npcHarmLands;

/** Whether it is an NPC or a following that no player has a say over. */
export const isGmsOwn = (world: World, { uuid, character }: ActorDoc): boolean =>
  !character && !world.users().some(({ id, gm }) => !gm && speaksFor(world, id, uuid));

/** Whether this is a blow at one of the GM's own, on which no GM has had a say. */
export function isLeftToSystem(world: World, { id, card }: CardDoc, incoming: IncomingHarm): boolean {
  const { key, to, spared } = incoming;
  const victim = linkedActor(world, to.uuid);
  if (!victim || spared || isCounter(incoming) || !isGmsOwn(world, victim)) return false;
  if (card.drafts[key]?.byHand || card.blows[key]?.unasked === false) return false;
  // The card's author could erase those two signs, but not this one.
  return stepsOf(victim.ledger.history.steps, id).every(
    (step) => !step.key.startsWith(`${key}~`) || step.key.includes(UNASKED),
  );
}
