import {
  actorAt,
  type GameActor,
  type GameItem,
  isActor,
  type Message,
  storedFlags,
  storedSystem,
} from "../platform/documents.ts";
import type { Character } from "../rules/actors/character.ts";
import type { FollowingActor } from "../rules/actors/following.ts";
import type { Npc } from "../rules/actors/npc.ts";
import type { ThreatActor } from "../rules/actors/threat.ts";
import { type Card, type CardType, isCardType } from "../rules/cards/card.ts";
import { ITEM_FIELDS } from "../rules/content/fields.ts";
import { type ItemState, itemState } from "../rules/content/items.ts";
import { ActorDoc, type CardDoc } from "../rules/engine/documents.ts";
import type { ActorRef } from "../rules/ref.ts";
import { FOLLOWINGS } from "../rules/stats.ts";
import type { Data } from "../util/paths.ts";

/* Foundry's documents as the plain data that the rules take. */

export function storedDocOf(document: GameActor | GameItem): Doc {
  const actor = isActor(document) ? document : document.actor;
  return {
    uuid: document.uuid,
    name: document.name,
    system: storedSystem(document),
    flags: storedFlags(document),
    actor: actor?.uuid ?? "",
    token: (actor?.isToken && actor.token?.id) || "",
    modified: document._stats.modifiedTime ?? 0,
  };
}

export function docOf(actor: GameActor): ActorDoc {
  const facts = {
    ...storedDocOf(actor),
    id: actor.id ?? "",
    type: actor.type,
    tokenName: (actor.isToken && actor.token?.name) || "",
    packed: !!actor.pack,
    observed: (actor.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER,
  };
  return new ActorDoc(facts, () => itemsOf(actor));
}

export const refOf = (actor: GameActor): ActorRef => docOf(actor).ref;
/** These are used to filter every actor in the world, so they build no snapshot. */
function systemOf<T extends Data>(actor: GameActor, ...types: Actor.SubType[]): T | undefined {
  return types.includes(actor.type) ? (storedSystem(actor) as T) : undefined;
}

export const characterOf = (actor: GameActor): Character | undefined => systemOf(actor, "character");
export const npcOf = (actor: GameActor): Npc | undefined => systemOf(actor, "npc");
export const followingOf = (actor: GameActor): FollowingActor | undefined => systemOf(actor, ...FOLLOWINGS);
export const threatOf = (actor: GameActor): ThreatActor | undefined => systemOf(actor, "threat");

export const leaderOf = (actor: GameActor): GameActor | undefined => actorAt(followingOf(actor)?.leader ?? "");

export function itemStateOf(item: GameItem): ItemState {
  const { id, uuid, name, img, sort, type } = item;
  return itemState({ name, type, img: img ?? "", system: storedSystem(item) }, { id: id ?? "", uuid, sort });
}

/** Modules may add item types of their own. */
export const isSystemItem = (item: { type: string }): boolean => item.type in ITEM_FIELDS;

export function itemsOf(actor: GameActor): ItemState[] {
  return actor.items.contents
    .filter(isSystemItem)
    .map(itemStateOf)
    .sort((a, b) => a.sort - b.sort);
}

export function cardOf(message: Message): Card | undefined;
export function cardOf<T extends CardType>(message: Message, type: T): Card<T> | undefined;
export function cardOf(message: Message, only?: CardType): Card | undefined {
  const { type } = message;
  return isCardType(type) && type === (only ?? type) ? ({ ...storedSystem(message), type } as Card) : undefined;
}

export function cardDocOf(message: Message): CardDoc | undefined {
  const card = cardOf(message);
  return (
    card && {
      id: message.id ?? "",
      card,
      author: message.author?.id ?? "",
      timestamp: message.timestamp ?? 0,
      flags: storedFlags(message),
      whisper: message.whisper as string[],
      blind: message.blind && message.isRoll,
      readable: message.isContentVisible,
    }
  );
}
