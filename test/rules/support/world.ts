import type { ItemState } from "../../../src/rules/actors/items.ts";
import { type Character, characterFields } from "../../../src/rules/actors/character.ts";
import { characterState, type ActorState, npcActorState } from "../../../src/rules/actors/state.ts";
import { type FollowingActor, followingActorFields } from "../../../src/rules/actors/following.ts";
import { type Npc, npcFields } from "../../../src/rules/actors/npc.ts";
import type { ActorRef } from "../../../src/rules/actors/ref.ts";
import { ledFollowing, followingState } from "../../../src/rules/followings/led.ts";
import { underHouse } from "../../../src/rules/harm/hit-points.ts";
import { BY_THE_BOOK } from "../../../src/rules/house.ts";
import type { Ledger } from "../../../src/rules/ledger/settle.ts";
import { type Repertoire, repertoireOf } from "../../../src/rules/rolls/repertoire.ts";
import { type Fields, parse, record } from "../../../src/util/shape.ts";
import { byStat, type FollowingKind, type Stat } from "../../../src/rules/stats.ts";
import { item, shelf } from "./shelf.ts";

export interface Doc<S = object> {
  uuid: string;
  name: string;
  system: S;
  /** What the stored data must fit after every write. */
  fields?: Fields;
  ledger: Ledger;
}

export interface Actor<S = object> extends Doc<S> {
  party: ActorRef;
  items: Doc<ItemState>[];
}

export type Pc = Actor<Character>;
export type Has = (string | ItemState)[];
export interface PcSetup extends Partial<Record<Stat, number>> {
  has?: Has;
  highlighted?: Stat[];
  harm?: number;
  sheet?: Partial<Character>;
}

const emptyLedger = (): Ledger => ({ receipts: {}, closed: 0 });
const belongingsOf = (actor: Actor) => actor.items.map(({ system }) => system);

/** Plain-data actors. An actor's id is its name. */
export class World {
  actors: Actor[] = [];
  house = { ...BY_THE_BOOK };

  get docs(): Doc[] {
    return this.actors.flatMap((actor) => [actor, ...actor.items]);
  }

  at(uuid = ""): Actor | undefined {
    return this.actors.find((actor) => actor.uuid === uuid);
  }

  #add<S extends object>(name: string, kind: ActorRef["kind"], fields: Fields, given: object, has: Has): Actor<S> {
    const uuid = `Actor.${name}`;
    const system = parse(record(fields), given) as S;
    const actor = { uuid, name, party: { uuid, name, kind }, system, fields, items: [], ledger: emptyLedger() };
    this.actors.push(actor);
    for (const thing of has) this.give(actor, thing);
    return actor;
  }

  /** The copy's id is its slug, and it is worn if it can be. */
  give(actor: Actor, thing: string | ItemState): void {
    const copy = typeof thing === "string" ? item(thing, { worn: true }) : structuredClone(thing);
    const uuid = `${actor.uuid}.Item.${copy.slug}`;
    actor.items.push({ uuid, name: copy.slug, system: { ...copy, id: copy.slug, uuid }, ledger: emptyLedger() });
  }

  pc(name: string, { has = [], highlighted = [], harm = 0, sheet, ...bases }: PcSetup = {}): Pc {
    const stats = byStat((stat) => ({ base: bases[stat] ?? 0, highlighted: highlighted.includes(stat) }));
    return this.#add(name, "pc", characterFields, { stats, harm: { value: harm }, ...sheet }, has);
  }

  npc(name: string, has: Has = [], given: Partial<Npc> = {}): Actor<Npc> {
    return this.#add(name, "npc", npcFields, given, has);
  }

  following(name: string, charter: string, picked: string[], leader?: Pc): Actor<FollowingActor> {
    const picks = Object.fromEntries(picked.map((id) => [id, true]));
    return this.#add(name, "following", followingActorFields, { picks, leader: leader?.uuid }, [charter]);
  }

  #command(actor: Actor) {
    const ownedItems = belongingsOf(actor);
    const { kind } = ownedItems[0] as { kind: FollowingKind };
    return ledFollowing(actor.party, kind, actor.system as FollowingActor, ownedItems);
  }

  #actorState(actor: Actor): ActorState {
    if (actor.party.kind === "pc") return characterState(actor.party, actor.system as Character, belongingsOf(actor));
    if (actor.party.kind === "npc") return npcActorState(actor.party, actor.system as Npc, belongingsOf(actor));
    const { harm, leader } = actor.system as FollowingActor;
    const head = this.at(leader);
    return followingState(this.#command(actor), harm.value, head && this.actorState(head));
  }

  repertoire(actor: Actor): Repertoire {
    const led = this.actors.filter(({ system }) => "leader" in system && system.leader === actor.uuid);
    return repertoireOf(
      underHouse(this.#actorState(actor), this.house),
      led.map((following) => this.#command(following)),
      shelf,
    );
  }

  actorState(actor: Actor): ActorState {
    return this.repertoire(actor).actorState;
  }

  /** Everything stored, by name. Hx of 0 is the same as none. */
  snapshot(): Record<string, object> {
    const entries = this.docs.map(({ uuid, system }) => {
      const copy = structuredClone(system) as Partial<Character>;
      for (const [id, { value, resets }] of Object.entries(copy.hx ?? {})) if (!value && !resets) delete copy.hx?.[id];
      return [uuid.slice(uuid.lastIndexOf(".") + 1), copy];
    });
    return Object.fromEntries(entries);
  }
}
