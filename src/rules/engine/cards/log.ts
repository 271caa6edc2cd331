import { stableId } from "../../../util/slug.ts";
import type { CardType } from "../../cards/card.ts";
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

/** The id for a card that may be made only once. Undoing that card makes the next id in a fixed sequence free. */
export function onceOnlyId(world: World, ...parts: string[]): string {
  for (let n = 0; ; n++) {
    const id = stableId(...parts, `${n}`);
    if (!world.card(id)?.card.undone) return id;
  }
}

export const isMine = (world: World, { author }: CardDoc): boolean => author === world.me().id;

export function senderFor(world: World, { author }: CardDoc, user = world.me()): Sender {
  return { gm: user.gm, author: author === user.id, owns: (uuid) => world.owns(uuid, user.id) };
}
