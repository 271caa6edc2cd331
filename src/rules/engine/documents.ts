import type { Data } from "../../util/paths.ts";
import { list, record, text, type Values } from "../../util/shape.ts";
import type { Character } from "../actors/character.ts";
import type { FollowingActor } from "../actors/following.ts";
import type { Npc } from "../actors/npc.ts";
import type { ThreatActor } from "../actors/threat.ts";
import { type Card, CARD_FIELDS, type CardType } from "../cards/card.ts";
import type { ItemState } from "../content/items.ts";
import type { ActorRef } from "../ref.ts";
import { FOLLOWINGS, isOneOf } from "../stats.ts";

/** What the engine reads of the world. Each is a snapshot: read it again after any `await`, and never edit it. */

/** An actor or an item. */
export interface Doc {
  uuid: string;
  name: string;
  system: Data;
  /** This system's own flags. */
  flags: Data;
  /** The UUID of the actor that it is or belongs to, or "". */
  actor: string;
  /** The id of the unlinked token that it is or belongs to, or "". */
  token: string;
  /** Differs after every write. */
  modified: number;
}

export interface ActorFacts extends Doc {
  id: string;
  type: string;
  /** The name of its unlinked token, if it has one. */
  tokenName: string;
  /** It is in a compendium. */
  packed: boolean;
  /** Every player may observe it. */
  observed: boolean;
}

export interface ActorDoc extends ActorFacts {
  ref: ActorRef;
  /** Sorted, and only those of our own types. */
  readonly items: ItemState[];
  /** Its `system`, under the name of its type. */
  character?: Character;
  npc?: Npc;
  following?: FollowingActor;
  threat?: ThreatActor;
}

/** `readItems` is called only when they are needed, since most actors are read just to be filtered. */
export function actorDoc(facts: ActorFacts, readItems: () => ItemState[]): ActorDoc {
  const { uuid, name, tokenName, type, system } = facts;
  const kind = type === "character" ? "pc" : isOneOf(FOLLOWINGS, type) ? "following" : "npc";
  let items: ItemState[] | undefined;
  return {
    ...facts,
    ref: { uuid, name: tokenName || name, kind },
    // The casts hold because each type's schema is built from the same shape.
    character: kind === "pc" ? (system as Character) : undefined,
    following: kind === "following" ? (system as FollowingActor) : undefined,
    npc: type === "npc" ? (system as Npc) : undefined,
    threat: type === "threat" ? (system as ThreatActor) : undefined,
    get items() {
      return (items ??= readItems());
    },
  };
}

export interface CardDoc<T extends CardType = CardType> {
  id: string;
  card: Card<T>;
  /** The id of the user who posted it, or "" if they have been deleted. */
  author: string;
  timestamp: number;
  flags: Data;
  /** The ids of the users to whom it is whispered. */
  whisper: string[];
  /** It is a roll that is hidden from its own author. */
  blind: boolean;
  /** This client's user may see its content. */
  readable: boolean;
}

export interface UserDoc {
  id: string;
  name: string;
  gm: boolean;
  connected: boolean;
  /** The one connected GM whom every client agrees to ask. */
  activeGm: boolean;
  mayCreateActors: boolean;
  /** The id of their assigned character, or "". */
  character: string;
}

/** The world settings in which the engine keeps its state. */
export const STATE_SHAPES = {
  /** The Hx round that is under way, with its characters' ids. An empty id means that there is none. */
  hxRound: record({ id: text(), cast: list(text()), newcomers: list(text()) }),
  /** The latest checklists, oldest first. Each has a copy of its card, which is used if the card is deleted. */
  sessions: list(record({ id: text(), copy: record(CARD_FIELDS.session) })),
};
export type StoredState = Values<typeof STATE_SHAPES>;
