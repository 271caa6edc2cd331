import { actorAt, type GameActor, type GameItem, type Message, storedSystem } from "../platform/documents.ts";
import type { ItemState } from "../rules/actors/items.ts";
import type { Character } from "../rules/actors/character.ts";
import { blankSheet, characterState, type ActorState, npcActorState } from "../rules/actors/state.ts";
import type { FollowingActor } from "../rules/actors/following.ts";
import type { Npc } from "../rules/actors/npc.ts";
import type { ActorRef } from "../rules/actors/ref.ts";
import { type Card, CARD_FIELDS, type CardType } from "../rules/cards/card.ts";
import { ITEM_FIELDS } from "../rules/content/fields.ts";
import { type LedFollowing, ledFollowing, followingState } from "../rules/followings/led.ts";
import { FOLLOWINGS, isOneOf } from "../rules/stats.ts";

/** Documents as the plain data that the rules take. The casts hold because the schemas come from the same shapes. */

const typeOf = (document: GameActor | GameItem | Message): string => document.type;

export const characterOf = (actor: GameActor): Character | undefined =>
  typeOf(actor) === "character" ? (storedSystem(actor) as Character) : undefined;

export const npcOf = (actor: GameActor): Npc | undefined =>
  typeOf(actor) === "npc" ? (storedSystem(actor) as Npc) : undefined;

export const followingOf = (actor: GameActor): FollowingActor | undefined =>
  isOneOf(FOLLOWINGS, actor.type) ? (storedSystem(actor) as FollowingActor) : undefined;

export function itemStateOf(item: GameItem): ItemState {
  const { id, uuid, name, img, sort, type } = item;
  return { ...storedSystem(item), id, uuid, name, img: img ?? "", sort, type } as unknown as ItemState;
}

/** Modules may add item types of their own. */
export const isSystemItem = (item: { type: string }): boolean => item.type in ITEM_FIELDS;

export function itemsOf(actor: GameActor): ItemState[] {
  return actor.items.contents
    .filter(isSystemItem)
    .map(itemStateOf)
    .sort((a, b) => a.sort - b.sort);
}

export function refOf(actor: GameActor): ActorRef {
  const kind = characterOf(actor) ? "pc" : followingOf(actor) ? "following" : "npc";
  return { uuid: actor.uuid, name: (actor.isToken && actor.token?.name) || actor.name, kind };
}

export function ledFollowingOf(actor: GameActor): LedFollowing | undefined {
  const following = followingOf(actor);
  const kind = typeOf(actor);
  return following && isOneOf(FOLLOWINGS, kind)
    ? ledFollowing(refOf(actor), kind, following, itemsOf(actor))
    : undefined;
}

/** Reads only what the actor owns, so that it can be used while its data is being prepared. */
export function actorStateOf(actor: GameActor, leader?: ActorState): ActorState {
  const command = ledFollowingOf(actor);
  if (command) return followingState(command, followingOf(actor)?.harm.value ?? 0, leader);
  const npc = npcOf(actor);
  if (npc) return npcActorState(refOf(actor), npc, itemsOf(actor));
  return characterState(refOf(actor), characterOf(actor) ?? blankSheet(), itemsOf(actor));
}

export function leaderOf(actor: GameActor): GameActor | undefined {
  return actorAt(followingOf(actor)?.leader ?? "");
}

export function cardOf(message: Message): Card | undefined;
export function cardOf<T extends CardType>(message: Message, type: T): Card<T> | undefined;
export function cardOf(message: Message, wanted?: CardType): Card | undefined {
  const type = typeOf(message);
  const fits = wanted ? type === wanted : type in CARD_FIELDS;
  return fits ? ({ ...storedSystem(message), type } as unknown as Card) : undefined;
}
