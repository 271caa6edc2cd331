import type { Card, CardType } from "../../cards/card.ts";
import type { Sender } from "../../cards/kinds/kind.ts";
import type { CardDoc } from "../documents.ts";
import type { World } from "../world.ts";

const isOfType = <T extends CardType>(doc: CardDoc | undefined, type: T): doc is CardDoc & CardDoc<T> =>
  doc?.card.type === type;

/** The card with this id, if it is of this type. */
export function cardAt<T extends CardType>(world: World, id: string, type: T): CardDoc<T> | undefined {
  const doc = world.card(id);
  return isOfType(doc, type) ? doc : undefined;
}

/** The cards of one type, oldest first, among these messages or else the whole chat log. */
export const cardsOfType = <T extends CardType>(world: World, type: T, ids = world.messageIds()): CardDoc<T>[] =>
  ids.flatMap((id) => cardAt(world, id, type) ?? []);

const endsScene = (card: Card | undefined): boolean =>
  !!card && !card.undone && (card.type === "session" || (card.type === "record" && card.title.term === "scene"));

/** The ids of the latest messages, oldest first, back to the end of the last scene or the last checklist. */
export function recentMessages(world: World, most: number): string[] {
  const ids = world.messageIds().slice(-most);
  return ids.slice(ids.findLastIndex((id) => endsScene(world.card(id)?.card)) + 1);
}

export const isMine = (world: World, { author }: CardDoc): boolean => author === world.me().id;

export function senderFor(world: World, { author }: CardDoc, user = world.me()): Sender {
  return { gm: user.gm, author: author === user.id, owns: (uuid) => world.owns(uuid, user.id) };
}
