import type { Data } from "../../../util/paths.ts";
import { subjectOf } from "../../cards/card.ts";
import { changesOfCard } from "../../cards/changes.ts";
import { applyCard, settleSubject } from "../cards/edit.ts";
import { isMine } from "../cards/log.ts";
import { cardsSettledBy } from "../cards/settle.ts";
import type { CardDoc } from "../documents.ts";
import { keepSession } from "../gm/session-log.ts";
import type { World } from "../world.ts";

/** A World calls these on every client, after it has taken in a write by the user with this id. */

/** When another user accepts healing or a gift, the giver's client applies the giver's side of it. */
export async function afterActorUpdate(world: World, changedFlags: Data, userId: string): Promise<void> {
  if (userId === world.me().id) return;
  for (const id of cardsSettledBy(changedFlags)) {
    const doc = world.card(id);
    if (!doc || !isMine(world, doc) || world.owns(subjectOf(doc.card), userId)) continue;
    if (changesOfCard(doc.card, id).some(({ follows }) => follows)) await settleSubject(world, doc);
  }
}

const isOwnGmWrite = (world: World, userId: string): boolean => userId === world.me().id && world.me().gm;

/** The GM who writes a player's answer on a checklist also applies it, since it may change another player's Hx. */
export async function afterCardUpdate(world: World, { id, card }: CardDoc, userId: string): Promise<void> {
  if (card.type === "session" && isOwnGmWrite(world, userId)) await applyCard(world, id);
}

export async function afterCardDelete(world: World, { id, card }: CardDoc, userId: string): Promise<void> {
  if (card.type === "session" && isOwnGmWrite(world, userId)) await keepSession(world, id, card);
}
