import { actorAt, type GameActor, type GameItem, type Message, storedSystem } from "../platform/documents.ts";
import type { Belonging } from "../rules/actors/belonging.ts";
import type { Character } from "../rules/actors/character.ts";
import { blankSheet, characterFigure, type Figure, npcFigure } from "../rules/actors/figure.ts";
import type { FollowingActor } from "../rules/actors/following.ts";
import type { Npc } from "../rules/actors/npc.ts";
import type { Party } from "../rules/actors/party.ts";
import { type Card, CARD_FIELDS, type CardType } from "../rules/cards/card.ts";
import { ITEM_FIELDS } from "../rules/content/fields.ts";
import { type Command, commandOf, followingFigure } from "../rules/followings/command.ts";
import { FOLLOWINGS, isOneOf } from "../rules/stats.ts";

/** Documents as the plain data that the rules take. The casts hold because the schemas come from the same shapes. */

const typeOf = (document: GameActor | GameItem | Message): string => document.type;

export const characterOf = (actor: GameActor): Character | undefined =>
  typeOf(actor) === "character" ? (storedSystem(actor) as Character) : undefined;

export const npcOf = (actor: GameActor): Npc | undefined =>
  typeOf(actor) === "npc" ? (storedSystem(actor) as Npc) : undefined;

export const followingOf = (actor: GameActor): FollowingActor | undefined =>
  isOneOf(FOLLOWINGS, actor.type) ? (storedSystem(actor) as FollowingActor) : undefined;

export function belongingOf(item: GameItem): Belonging {
  const { id, uuid, name, img, sort, type } = item;
  return { ...storedSystem(item), id, uuid, name, img: img ?? "", sort, type } as unknown as Belonging;
}

/** Modules may add item types of their own. */
export const isOurs = (item: { type: string }): boolean => item.type in ITEM_FIELDS;

export function belongingsOf(actor: GameActor): Belonging[] {
  return actor.items.contents
    .filter(isOurs)
    .map(belongingOf)
    .sort((a, b) => a.sort - b.sort);
}

export function partyOf(actor: GameActor): Party {
  const kind = characterOf(actor) ? "pc" : followingOf(actor) ? "following" : "npc";
  return { uuid: actor.uuid, name: (actor.isToken && actor.token?.name) || actor.name, kind };
}

export function commandAt(actor: GameActor): Command | undefined {
  const following = followingOf(actor);
  const kind = typeOf(actor);
  return following && isOneOf(FOLLOWINGS, kind)
    ? commandOf(partyOf(actor), kind, following, belongingsOf(actor))
    : undefined;
}

/** Reads only what the actor owns, so that it can be used while its data is being prepared. */
export function figureOf(actor: GameActor, leader?: Figure): Figure {
  const command = commandAt(actor);
  if (command) return followingFigure(command, followingOf(actor)?.harm.value ?? 0, leader);
  const npc = npcOf(actor);
  if (npc) return npcFigure(partyOf(actor), npc, belongingsOf(actor));
  return characterFigure(partyOf(actor), characterOf(actor) ?? blankSheet(), belongingsOf(actor));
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
