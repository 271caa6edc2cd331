import type { Belonging } from "../../../src/rules/actors/belonging.ts";
import { type Character, characterFields } from "../../../src/rules/actors/character.ts";
import { characterFigure, type Figure, npcFigure } from "../../../src/rules/actors/figure.ts";
import { type FollowingActor, followingActorFields } from "../../../src/rules/actors/following.ts";
import { type Npc, npcFields } from "../../../src/rules/actors/npc.ts";
import type { Party } from "../../../src/rules/actors/party.ts";
import { commandOf, followingFigure } from "../../../src/rules/followings/command.ts";
import { underHouse } from "../../../src/rules/harm/hit-points.ts";
import { BY_THE_BOOK } from "../../../src/rules/house.ts";
import type { Ledger } from "../../../src/rules/ledger/settle.ts";
import { type Repertoire, repertoireOf } from "../../../src/rules/moves/repertoire.ts";
import { type Fields, parse, record } from "../../../src/rules/shape.ts";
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
  party: Party;
  items: Doc<Belonging>[];
}

export type Pc = Actor<Character>;
export type Has = (string | Belonging)[];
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

  #add<S extends object>(name: string, kind: Party["kind"], fields: Fields, given: object, has: Has): Actor<S> {
    const uuid = `Actor.${name}`;
    const system = parse(record(fields), given) as S;
    const actor = { uuid, name, party: { uuid, name, kind }, system, fields, items: [], ledger: emptyLedger() };
    this.actors.push(actor);
    for (const thing of has) this.give(actor, thing);
    return actor;
  }

  /** The copy's id is its slug, and it is worn if it can be. */
  give(actor: Actor, thing: string | Belonging): void {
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
    const belongings = belongingsOf(actor);
    const { kind } = belongings[0] as { kind: FollowingKind };
    return commandOf(actor.party, kind, actor.system as FollowingActor, belongings);
  }

  #figure(actor: Actor): Figure {
    if (actor.party.kind === "pc") return characterFigure(actor.party, actor.system as Character, belongingsOf(actor));
    if (actor.party.kind === "npc") return npcFigure(actor.party, actor.system as Npc, belongingsOf(actor));
    const { harm, leader } = actor.system as FollowingActor;
    const head = this.at(leader);
    return followingFigure(this.#command(actor), harm.value, head && this.figure(head));
  }

  repertoire(actor: Actor): Repertoire {
    const led = this.actors.filter(({ system }) => "leader" in system && system.leader === actor.uuid);
    return repertoireOf(
      underHouse(this.#figure(actor), this.house),
      led.map((following) => this.#command(following)),
      shelf,
    );
  }

  figure(actor: Actor): Figure {
    return this.repertoire(actor).figure;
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
