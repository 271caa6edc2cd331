import { newCard } from "../../../src/rules/cards/card.ts";
import { type ItemData, itemState } from "../../../src/rules/content/items.ts";
import type { Actions } from "../../../src/rules/engine/actions.ts";
import {
  actorDoc,
  type ActorDoc,
  type CardDoc,
  type Doc,
  STATE_SHAPES,
  type StoredState,
  type UserDoc,
} from "../../../src/rules/engine/documents.ts";
import { afterActorUpdate, afterCardDelete, afterCardUpdate } from "../../../src/rules/engine/events/follow-ups.ts";
import { answerQuery } from "../../../src/rules/engine/events/queries.ts";
import type { Dice, DocUpdate, NewActor, NewCard, Query, World } from "../../../src/rules/engine/world.ts";
import { type Data, diff } from "../../../src/util/paths.ts";
import { namedQueues } from "../../../src/util/queue.ts";
import { Refusal } from "../../../src/util/refusal.ts";
import { parse, record } from "../../../src/util/shape.ts";
import { libraryFor } from "./content.ts";
import {
  asJson,
  checked,
  merged,
  REMOVED,
  type Store,
  type StoredActor,
  type StoredCard,
  type StoredItem,
  translate,
} from "./store.ts";

const patchOf = (before: Data, after?: Data) => (after ? diff(before, after, (key) => ({ [key]: REMOVED })) : {});

/** One user's client of a Store. It refuses what Foundry's server would refuse. */
export class Client implements World {
  /** The actions that have run, each with its arguments. */
  readonly hooked: unknown[][] = [];
  readonly inTurn = namedQueues();
  readonly t = translate;

  constructor(
    readonly store: Store,
    readonly userId: string,
  ) {
    store.clients.push(this);
  }

  disconnect(): void {
    this.store.clients.splice(this.store.clients.indexOf(this), 1);
  }

  users(): UserDoc[] {
    const connected = (id: string) => this.store.clients.some((client) => (client as Client).userId === id);
    const activeGm = this.store.users.find(({ id, gm }) => gm && connected(id));
    return this.store.users.map((user) => ({ ...user, connected: connected(user.id), activeGm: user === activeGm }));
  }

  me(): UserDoc {
    return this.users().find(({ id }) => id === this.userId)!;
  }

  owns(uuid: string, userId = this.userId): boolean {
    const gm = this.store.users.some((user) => user.id === userId && user.gm);
    return !!this.store.find(uuid) && (gm || userId in this.store.holderOf(uuid)!.owners);
  }

  #read({ uuid, name, system, flags, modified }: StoredItem): Doc {
    return { uuid, name, system, flags, modified, actor: this.store.holderOf(uuid)!.uuid, token: "" };
  }

  #readActor(actor: StoredActor): ActorDoc {
    const { id, type, observed, items } = actor;
    const facts = {
      ...this.#read(actor),
      id,
      type,
      observed,
      tokenName: "",
      packed: this.store.packed.includes(actor),
    };
    return actorDoc(facts, () =>
      items
        .map((item) => itemState(item, { id: item.id, uuid: item.uuid, sort: item.sort }))
        .sort((a, b) => a.sort - b.sort),
    );
  }

  document(uuid: string): Doc | undefined {
    const found = uuid.startsWith("Compendium.") ? undefined : this.store.find(uuid);
    return found && this.#read(found);
  }

  actor(uuid: string): ActorDoc | undefined {
    const actor = this.store.holderOf(uuid);
    return actor?.uuid === uuid ? this.#readActor(actor) : undefined;
  }

  actors(...types: string[]): ActorDoc[] {
    return this.store.actors.filter(({ type }) => types.includes(type)).map((actor) => this.#readActor(actor));
  }

  async loadActor(uuid: string) {
    return this.actor(uuid);
  }

  card(id: string): CardDoc | undefined {
    const stored = this.store.cards.find((card) => card.id === id);
    if (!stored) return undefined;
    const { whisper, author, blind } = stored;
    return {
      ...stored,
      readable: !whisper.length || whisper.includes(this.userId) || (author === this.userId && !blind),
    };
  }

  messageIds = () => this.store.cards.map(({ id }) => id);
  house = () => this.store.house;
  state = <K extends keyof StoredState>(key: K) => this.store.state[key];
  library = async () => libraryFor(this.store.house);

  #writable(uuid: string) {
    if (!this.owns(uuid)) throw new Error(`${this.userId} may not write to ${uuid}`);
    return this.store.find(uuid) as StoredActor;
  }

  #requireGm(what: string): void {
    if (!this.me().gm) throw new Error(`${this.userId} may not ${what}`);
  }

  async update(uuid: string, { system, flags, name, portrait, owners = [], observed }: DocUpdate): Promise<void> {
    const seen = this.#writable(uuid);
    const patch = { system: patchOf(seen.system, system), flags: patchOf(seen.flags, flags) };
    await this.store.network("update");
    const stored = this.#writable(uuid);
    if (owners.length || observed !== undefined) this.#requireGm("change ownership");
    stored.system = checked(stored.type, merged(stored.system, patch.system));
    stored.flags = merged(stored.flags, patch.flags);
    stored.modified = this.store.tick();
    stored.img ||= portrait ?? "";
    if (name) stored.name = stored.ref.name = name;
    if (observed !== undefined) stored.observed = observed;
    for (const id of owners) stored.owners[id] = true;
    if ("items" in stored) this.store.broadcast((client) => afterActorUpdate(client, patch.flags, this.userId));
  }

  async createItems(actor: string, items: ItemData[]): Promise<void> {
    await this.store.network("other");
    for (const item of items) this.store.addItem(this.#writable(actor), item);
  }

  async deleteItems(uuid: string, ids: string[]): Promise<void> {
    await this.store.network("other");
    const actor = this.#writable(uuid);
    actor.items = actor.items.filter(({ id }) => !ids.includes(id));
  }

  async createActor(actor: NewActor): Promise<void> {
    await this.store.network("other");
    if (!this.me().mayCreateActors) this.#requireGm("create actors");
    this.store.addActor(actor).observed = true;
  }

  async importActor(uuid: string): Promise<void> {
    await this.store.network("other");
    this.#requireGm("import actors");
    this.store.addActor({ ...this.store.holderOf(uuid), owners: [] });
  }

  async createCard({ card, title, id = this.store.newId(), mode }: NewCard): Promise<string> {
    await this.store.network("card");
    if (this.card(id)) throw new Error(`The message ${id} exists already`);
    const whisper = this.store.users.flatMap((user) => (mode === "gm" && user.gm ? user.id : []));
    const timestamp = this.now();
    this.store.cards.push({
      id,
      card: asJson(card),
      title,
      author: this.userId,
      timestamp,
      flags: {},
      whisper,
      blind: false,
    });
    return id;
  }

  #ownCard(id: string): StoredCard {
    const stored = this.store.cards.find((card) => card.id === id);
    if (!stored) throw new Error(`The message ${id} does not exist`);
    if (stored.author !== this.userId) this.#requireGm("write to another's message");
    return stored;
  }

  async updateCard(id: string, { system, flags }: DocUpdate): Promise<void> {
    const {
      card: { type, ...seen },
      flags: seenFlags,
    } = this.#ownCard(id);
    const patch = { system: patchOf(seen, system), flags: patchOf(seenFlags, flags) };
    await this.store.network("card");
    const stored = this.#ownCard(id);
    stored.card = newCard(type, merged(stored.card, patch.system));
    stored.flags = merged(stored.flags, patch.flags);
    this.store.broadcast((client) => afterCardUpdate(client, client.card(id)!, this.userId));
  }

  /** Users delete cards through Foundry, and never through the engine. */
  async deleteCard(id: string): Promise<void> {
    await this.store.network("card");
    const stored = this.#ownCard(id);
    const copies = new Map(this.store.clients.map((client) => [client, client.card(id)!]));
    this.store.cards.splice(this.store.cards.indexOf(stored), 1);
    this.store.broadcast((client) => afterCardDelete(client, copies.get(client)!, this.userId));
  }

  async assignCharacter(userId: string, actorId: string): Promise<void> {
    await this.store.network("other");
    if (userId !== this.userId) this.#requireGm("edit another user");
    this.store.users.find(({ id }) => id === userId)!.character = actorId;
  }

  async saveState<K extends keyof StoredState>(key: K, value: StoredState[K]): Promise<void> {
    await this.store.network("other");
    this.#requireGm("change world settings");
    this.store.state = parse(record(STATE_SHAPES), { ...this.store.state, [key]: asJson(value) });
  }

  async query<T>(query: Query<T>, payload: T, userIds: string[]): Promise<string> {
    for (const id of userIds) {
      if (id === this.userId) return query.answer(this, payload, this.me());
      await this.store.network("query");
      const asked = this.store.clients.find((client) => client.me().id === id);
      if (asked) return answerQuery(asked, query.name, asJson(payload), this.userId);
    }
    throw new Refusal("unconfirmed");
  }

  /** Every client reads the store itself, so there is never anything to wait for. */
  async until(test: () => boolean): Promise<void> {
    if (!test()) throw new Error("The engine waits for a write that was not made");
  }

  async withHooks<A extends keyof Actions, R>(action: A, args: Actions[A], run: (args: Actions[A]) => Promise<R>) {
    const result = await run(args);
    this.hooked.push([action, ...args]);
    return result;
  }

  async rollDice(formula: string): Promise<Dice> {
    const sides = [...formula.matchAll(/(\d+)d(\d+)/g)].flatMap(([, count, faces]) => Array(+count).fill(+faces));
    return { faces: this.store.dice(sides) };
  }

  showDice(): void {}
  newId = () => this.store.newId();
  now = () => this.store.tick();
  icon = (name: string) => name;
}
