import { itemsOf, characterOf, followingOf, refOf } from "../../data/read.ts";
import { type GameActor, type Message, newId, update } from "../../platform/documents.ts";
import { icon } from "../../platform/system.ts";
import { type ItemState, ofType } from "../../rules/actors/items.ts";
import type { FollowingActor } from "../../rules/actors/following.ts";
import { isExtraJob } from "../../rules/followings/jobs.ts";
import { planChange } from "../../rules/ledger/change.ts";
import { Refusal } from "../../util/refusal.ts";
import type { Size } from "../../rules/stats.ts";
import { phrase } from "../../rules/sum.ts";
import { requireOwner } from "../actors.ts";
import { createOwnedActor, ownersOf } from "../characters/create-actor.ts";
import { equip, type Equipped } from "../characters/equip.ts";
import { postRecord } from "../cards/record.ts";

export function requireFollowing(actor: GameActor): FollowingActor {
  const following = followingOf(actor);
  if (!following) throw new Refusal("notAFollowing", { name: actor.name });
  return following;
}

/** When a GM links them, the leader's players come to own the following too. */
export async function linkFollowing(following: GameActor, leader: GameActor): Promise<void> {
  requireFollowing(following);
  if (!characterOf(leader)) throw new Refusal("notACharacter", { name: leader.name });
  for (const actor of [following, leader]) {
    if (actor.pack || actor.isToken) throw new Refusal("notInWorld", { name: actor.name });
    requireOwner(actor);
  }
  const owners = game.user.isGM ? ownersOf(leader) : [];
  const ownership = Object.fromEntries(owners.map((id) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
  await update(following, { system: { leader: leader.uuid }, ...(owners.length ? { ownership } : {}) });
}

export function unlinkFollowing(following: GameActor): Promise<void> {
  requireOwner(following);
  return update(following, { system: { leader: "" } });
}

/** A crowd that fights for someone is a gang with no charter, and so has 2 harm and no armor. */
export function raiseMob(leader: GameActor, name: string, size: Size, id = newId()): Promise<GameActor> {
  requireOwner(leader);
  const adjustments = { crowd: { note: name, effect: { type: "size", size } } };
  const system = { leader: leader.uuid, shown: true, adjustments };
  return createOwnedActor({ _id: id, name, type: "gang", img: icon("dark-squad"), system });
}

/** Spends 1 of the barter that a fortune has put at hand for this session. */
export function spendSurplus(following: GameActor): Promise<Message> {
  requireOwner(following);
  if (!requireFollowing(following).fortune?.barter) throw new Refusal("noSurplus", { name: following.name });
  const change = { type: "count", path: "fortune.barter", amount: -1 } as const;
  const spent = planChange(refOf(following), "surplus", change, phrase("barter", -1));
  return postRecord(following, phrase("surplusSpent"), [spent]);
}

export function takeJob(actor: GameActor, job: ItemState<"job">): Promise<Equipped> {
  const owned = itemsOf(actor);
  const addsJuggling = isExtraJob(job.kind, ofType(owned, "job"), ofType(owned, "theme")[0]?.jobs);
  return equip(actor, [{ ...job, addsJuggling }]);
}
