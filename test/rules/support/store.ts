import english from "../../../lang/en.json" with { type: "json" };
import { characterFields } from "../../../src/rules/actors/character.ts";
import { followingActorFields } from "../../../src/rules/actors/following.ts";
import { npcFields } from "../../../src/rules/actors/npc.ts";
import { threatActorFields } from "../../../src/rules/actors/threat.ts";
import type { CardType } from "../../../src/rules/cards/card.ts";
import { ITEM_FIELDS } from "../../../src/rules/content/fields.ts";
import type { ItemData } from "../../../src/rules/content/items.ts";
import { type CardDoc, STATE_SHAPES, type UserDoc } from "../../../src/rules/engine/documents.ts";
import type { NewActor, World } from "../../../src/rules/engine/world.ts";
import { BY_THE_BOOK } from "../../../src/rules/house.ts";
import { type ActorRef, actorUuid } from "../../../src/rules/ref.ts";
import { FOLLOWINGS, isOneOf } from "../../../src/rules/stats.ts";
import { type Data, valueAt } from "../../../src/util/paths.ts";
import { isObject, parse, record } from "../../../src/util/shape.ts";
import { stableId } from "../../../src/util/slug.ts";

export interface StoredItem<S = Data> {
  id: string;
  uuid: string;
  name: string;
  type: string;
  img: string;
  sort: number;
  system: S;
  flags: Data;
  modified: number;
}

export interface StoredActor<S = Data> extends StoredItem<S> {
  ref: ActorRef;
  items: StoredItem[];
  /** By user id. */
  owners: Record<string, true>;
  observed: boolean;
}

export type StoredCard<T extends CardType = CardType> = Omit<CardDoc<T>, "readable"> & { title: string };

export type StoredUser = Omit<UserDoc, "activeGm">;

const ACTOR_FIELDS = {
  character: characterFields,
  npc: npcFields,
  threat: threatActorFields,
  ...Object.fromEntries(FOLLOWINGS.map((type) => [type, followingActorFields])),
};

/** Marks a key to remove, in a patch. */
export const REMOVED = Symbol("removed");

/** As Foundry does: objects merge, and anything else is replaced. */
export function merged(data: Data, patch: Data): Data {
  const result = { ...data };
  for (const [key, value] of Object.entries(patch)) {
    if (value === REMOVED) delete result[key];
    else result[key] = isObject(value) ? merged(isObject(data[key]) ? data[key] : {}, value) : asJson(value);
  }
  return result;
}

export const asJson = <T>(value: T): T => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/** Throws if the data does not fit its type, and fills in what it leaves out. */
export const checked = (type: string, system: object) =>
  parse(record(ACTOR_FIELDS[type] ?? ITEM_FIELDS[type]), asJson(system)) as Data;

export function translate(key: string, details = {}): string {
  const text = valueAt(english.DARKSOL, key);
  if (typeof text !== "string") throw new Error(`lang/en.json has no "${key}"`);
  return text.replace(/{(\w+)}/g, (_, name) => details[name]);
}

/** What Foundry's server keeps: the one copy of the world, which every client reads and writes. */
export class Store {
  actors: StoredActor[] = [];
  /** Actors in a compendium. */
  packed: StoredActor[] = [];
  cards: StoredCard[] = [];
  users: StoredUser[] = [];
  house = { ...BY_THE_BOOK };
  state = parse(record(STATE_SHAPES));

  /** Awaited before each write and each query. Replace it to add lag or failures. */
  network: (what: "update" | "card" | "query" | "other") => Promise<void> = () => Promise.resolve();
  /** Gives the faces for dice with these numbers of sides. */
  dice: (sides: number[]) => number[] = (sides) => sides.map(() => 1);

  /** The connected clients. A user may have several. */
  readonly clients: World[] = [];
  #ticks = 0;
  readonly #followUps: Promise<void>[] = [];

  /** A clock that moves only when it is read, so that every run is the same. */
  tick(ms = 1): number {
    return (this.#ticks += ms);
  }

  newId(): string {
    return stableId(`${this.tick()}`);
  }

  get documents(): (StoredActor | StoredItem)[] {
    return this.actors.flatMap((actor) => [actor, ...actor.items]);
  }

  /** The actor with this UUID, or that owns the item with it. */
  holderOf(uuid: string): StoredActor | undefined {
    const [own] = uuid.split(".Item.");
    return (uuid.startsWith("Compendium.") ? this.packed : this.actors).find((actor) => actor.uuid === own);
  }

  find(uuid: string): StoredActor | StoredItem | undefined {
    const actor = this.holderOf(uuid);
    return actor?.uuid === uuid ? actor : actor?.items.find((item) => item.uuid === uuid);
  }

  addActor({ id, name, type, img = "", system = {}, items = [], owners = [] }: Partial<NewActor>, pack?: string) {
    const uuid = pack ? `Compendium.${pack}.${actorUuid(id)}` : actorUuid(id);
    if (this.find(uuid)) throw new Error(`${uuid} exists already`);
    const kind = type === "character" ? "pc" : isOneOf(FOLLOWINGS, type) ? "following" : "npc";
    const actor: StoredActor = {
      ...this.#document({ id, uuid, name, type, img, system }),
      ref: { uuid, name, kind },
      items: [],
      owners: Object.fromEntries(owners.map((user) => [user, true])),
      observed: false,
    };
    (pack ? this.packed : this.actors).push(actor);
    for (const item of items) this.addItem(actor, item);
    return actor;
  }

  addItem(actor: StoredActor, { _id: id = this.newId(), ...data }: ItemData & { _id?: string }): void {
    const uuid = `${actor.uuid}.Item.${id}`;
    if (this.find(uuid)) throw new Error(`${uuid} exists already`);
    actor.items.push(this.#document({ ...data, id, uuid }));
  }

  #document({ id, uuid, name, type, img, system, sort = 0 }): StoredItem {
    return { id, uuid, name, type, img, sort, system: checked(type, system), flags: {}, modified: this.tick() };
  }

  /** Tells every client of a write, without waiting for what they do about it. */
  broadcast(followUp: (client: World) => Promise<void>): void {
    this.#followUps.push(...this.clients.map(followUp));
  }

  /** Waits for all that clients are doing of their own accord. */
  async idle(): Promise<void> {
    while (this.#followUps.length) await Promise.all(this.#followUps.splice(0));
  }
}
