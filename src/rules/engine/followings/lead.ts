import { must } from "../../../util/refusal.ts";
import { type ItemState, ofType } from "../../content/items.ts";
import { isExtraJob } from "../../followings/jobs.ts";
import { asCost, planChange } from "../../ledger/change.ts";
import type { Size } from "../../stats.ts";
import { phrase } from "../../sum.ts";
import { ownActor, ownersOf, readActor, requireCharacter, requireFollowing } from "../actors.ts";
import { postRecord } from "../cards/post.ts";
import { createOwnedActor } from "../create-actor.ts";
import { editActor } from "../edit-actor.ts";
import { equip, type Equipped } from "../equip.ts";
import type { World } from "../world.ts";

/** When a GM links them, the leader's players come to own the following too. */
export async function linkFollowing(world: World, followingUuid: string, leaderUuid: string): Promise<void> {
  const [following, leader] = [readActor(world, followingUuid), readActor(world, leaderUuid)];
  requireFollowing(following);
  requireCharacter(leader);
  for (const { uuid, name, packed, token } of [following, leader]) {
    must(!packed && !token, "notInWorld", { name });
    ownActor(world, uuid);
  }
  const owners = world.me().gm ? ownersOf(world, leaderUuid) : [];
  await editActor(world, followingUuid, (system) => (system.leader = leaderUuid), { owners });
}

export async function unlinkFollowing(world: World, uuid: string): Promise<void> {
  await editActor(world, ownActor(world, uuid).uuid, (system) => (system.leader = ""));
}

/** A crowd that fights for someone is a gang with no charter, and so has 2 harm and no armor. */
export async function raiseMob(
  world: World,
  leader: string,
  name: string,
  size: Size,
  id = world.newId(),
): Promise<string> {
  ownActor(world, leader);
  const system = { leader, shown: true, adjustments: { crowd: { note: name, effect: { type: "size", size } } } };
  return createOwnedActor(world, { id, name, type: "gang", img: world.icon("dark-squad"), system });
}

/** Spends 1 of the barter that a fortune has made available for this session. */
export async function spendSurplus(world: World, uuid: string): Promise<string> {
  const actor = ownActor(world, uuid);
  must(requireFollowing(actor).fortune?.barter, "noSurplus", { name: actor.name });
  const change = { type: "count", path: "fortune.barter", amount: -1 } as const;
  const spent = planChange(actor.ref, "surplus", change, phrase("barter", -1));
  return postRecord(world, actor.ref, phrase("surplusSpent"), [asCost(spent)]);
}

export async function takeJob(world: World, uuid: string, job: ItemState<"job">): Promise<Equipped> {
  const { items } = readActor(world, uuid);
  const addsJuggling = isExtraJob(job.kind, ofType(items, "job"), ofType(items, "theme")[0]?.jobs);
  return equip(world, uuid, [{ ...job, addsJuggling }]);
}
