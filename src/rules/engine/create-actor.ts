import type { Data } from "../../util/paths.ts";
import { must } from "../../util/refusal.ts";
import { blob, flag, list, parse, record, text, type Value } from "../../util/shape.ts";
import type { ItemData } from "../content/items.ts";
import { actorUuid } from "../ref.ts";
import { FOLLOWINGS, isOneOf } from "../stats.ts";
import { activeGm, linkedActor, ownersOf } from "./actors.ts";
import type { UserDoc } from "./documents.ts";
import type { Query, World } from "./world.ts";

const orderShape = record({
  id: text(),
  name: text(),
  type: text(),
  img: text(),
  items: list(blob<ItemData>()),
  system: blob<Data>(),
  /** Makes it the sender's own character. */
  assign: flag(),
  /** The ids of more users who own it. Only a GM may name them. */
  owners: list(text()),
});
type ActorOrder = Value<typeof orderShape>;

/** Checks the sender's right to the order, and says who else will own the actor. */
function coOwners(world: World, { type, system, owners }: ActorOrder, sender: UserDoc): string[] {
  const named = sender.gm ? owners.filter((id) => world.users().some((user) => user.id === id)) : [];
  if (type === "character") return named;
  must(isOneOf(FOLLOWINGS, type), "mayNotCreate", { type });
  const leader = typeof system.leader === "string" ? linkedActor(world, system.leader) : undefined;
  must(sender.gm || (leader?.character && world.owns(leader.uuid, sender.id)), "notYourLeader");
  // Only a GM's client may give ownership to someone else.
  return leader && world.me().gm ? [...named, ...ownersOf(world, leader.uuid)] : named;
}

async function fulfil(world: World, order: ActorOrder, sender: UserDoc): Promise<string> {
  const { assign, ...actor } = order;
  const { id, name, type } = actor;
  must(/^[a-zA-Z0-9]{16}$/.test(id), "badActorId", { id });
  must(name.trim(), "needsName");
  const owners = [sender.id, ...coOwners(world, order, sender)];

  const made = world.actor(actorUuid(id));
  if (made) must(world.owns(made.uuid, sender.id), "notOwner", { name: made.name });
  else await world.createActor({ ...actor, owners });
  must(world.actor(actorUuid(id)), "notCreated", { name });
  if (assign && type === "character") await world.assignCharacter(sender.id, id);
  return id;
}

export const CREATE_ACTOR: Query<ActorOrder> = {
  name: "createActor",
  shape: orderShape,
  // One at a time, so that a repeated order finds what the first one made.
  answer: (world, order, sender) => world.inTurn("createActor", () => fulfil(world, order, sender)),
};

/** Who can create an actor for this user just now. A GM comes first, since only they can let others see it. */
export function actorMaker(world: World): UserDoc | undefined {
  const me = world.me();
  const self = me.mayCreateActors ? me : undefined;
  return (me.gm && self) || (activeGm(world) ?? self);
}

/** Creates a character or a following for this user, through the GM if need be, and gives its UUID. Safe to repeat. */
export async function createOwnedActor(
  world: World,
  order: Pick<ActorOrder, "id" | "name" | "type"> & Partial<ActorOrder>,
): Promise<string> {
  const maker = must(actorMaker(world), "noGmToCreate", { name: order.name });
  const uuid = actorUuid(await world.query(CREATE_ACTOR, parse(orderShape, order), [maker.id]));
  // The GM's reply can arrive before the actor does.
  await world.until(() => !!world.actor(uuid));
  return uuid;
}
