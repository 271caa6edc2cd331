import { actorAt, type GameActor, type GameUser, update } from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { defineRequest } from "../../platform/relay.ts";
import { Refusal } from "../../util/refusal.ts";
import { blob, flag, list, parse, record, text, type Value } from "../../util/shape.ts";
import { FOLLOWINGS, isOneOf } from "../../rules/stats.ts";

export interface ActorData {
  _id: string;
  name: string;
  type: string;
  img?: string;
  items?: object[];
  system?: object;
}

export interface Ownership {
  /** Makes it the asking user's own character. */
  assign?: boolean;
  /** The ids of more users who own it. Only a GM may name them. */
  owners?: string[];
}

const orderShape = record({
  id: text(),
  name: text(),
  type: text(),
  img: text(),
  items: list(blob<object>()),
  system: blob<{ leader?: unknown }>(),
  assign: flag(),
  owners: list(text()),
});
type Order = Value<typeof orderShape>;

/** The ids of the players who own an actor. */
export const ownersOf = (actor: GameActor): string[] =>
  game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map(({ id }) => id);

/** Checks the sender's right to the order, and says who else will own the actor. */
function coOwners({ type, system, owners }: Order, sender: GameUser): string[] {
  const named = sender.isGM ? owners.filter((id) => game.users.has(id)) : [];
  if (type === "character") return named;
  if (!isOneOf(FOLLOWINGS, type)) throw new Refusal("mayNotCreate", { type });
  const leader = typeof system.leader === "string" ? actorAt(system.leader) : undefined;
  if (!leader?.testUserPermission(sender, "OWNER") && !sender.isGM) throw new Refusal("notYourLeader");
  // Only a GM's client may give ownership to someone else.
  return leader && game.user.isGM ? [...named, ...ownersOf(leader)] : named;
}

async function fulfil(order: Order, sender: GameUser): Promise<string> {
  const { id, name, type, img, items, system, assign } = order;
  if (!/^[a-zA-Z0-9]{16}$/.test(id)) throw new Refusal("badActorId", { id });
  if (!name.trim()) throw new Refusal("needsName");
  const owners = [sender.id ?? "", ...coOwners(order, sender)];
  const made = game.actors.get(id);
  if (made && !made.testUserPermission(sender, "OWNER")) throw new Refusal("notOwner", { name: made.name });
  if (!made) {
    const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const ownership = { default: OBSERVER, ...Object.fromEntries(owners.map((user) => [user, OWNER])) };
    const data = { _id: id, name, type, items, system, ownership, ...(img ? { img } : {}) };
    const actors = Actor.implementation as unknown as { create(data: object, options: object): Promise<unknown> };
    if (!(await actors.create(data, { keepId: true }))) throw new Refusal("notCreated", { name });
  }
  if (assign && type === "character") await update(sender, { character: id });
  return id;
}

/** One at a time, so that a repeated order finds what the first one made. */
const inTurn = queue();
const orderActor = defineRequest("createActor", orderShape, (order, sender) => inTurn(() => fulfil(order, sender)));

/** Who can create an actor for this user just now. */
export const actorMaker = (): GameUser | null => (game.user.can("ACTOR_CREATE") ? game.user : game.users.activeGM);

/** The GM's reply may overtake the news of the actor itself. */
function arrival(id: string): Promise<GameActor> {
  const present = game.actors.get(id);
  if (present) return Promise.resolve(present);
  return new Promise((resolve) => {
    const hook = Hooks.on("createActor", (actor) => {
      if (actor.id !== id) return;
      Hooks.off("createActor", hook);
      resolve(actor);
    });
  });
}

/** Creates a character or a following that this user owns, through the GM if need be. Safe to repeat with one id. */
export async function createOwnedActor({ _id: id, ...data }: ActorData, options: Ownership = {}): Promise<GameActor> {
  const maker = actorMaker();
  if (!maker) throw new Refusal("noGmToCreate", { name: data.name });
  return arrival(await orderActor(parse(orderShape, { ...data, ...options, id }), maker));
}
