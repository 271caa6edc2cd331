import { Refusal } from "../../../util/refusal.ts";
import type { Card } from "../../cards/card.ts";
import { GANG_HARM_MAX } from "../../followings/casualties.ts";
import { trackOfBlow } from "../../harm/blow.ts";
import { about } from "../../ref.ts";
import type { Health } from "../../sol.ts";
import { type IncomingHarm, isCounter } from "../../wounds/incoming.ts";
import { healthOf, linkedActor } from "../actors.ts";
import type { ActorDoc } from "../documents.ts";
import type { World } from "../world.ts";

/* Who can no longer strike, and who cannot be struck. The objections are like those in `cards/objections.ts`. */

/** Under hit points nothing marks an NPC as dead, so being out counts for them. */
const fells = ({ npc }: ActorDoc, health?: Health): boolean => health === "dead" || (!!npc && health === "out");

export const isFallen = (world: World, actor: ActorDoc): boolean => fells(actor, healthOf(world, actor));

const objectionToDefeated = (actor: ActorDoc): Refusal | undefined =>
  actor.isDefeated?.() ? new Refusal("defeated", about(actor.ref)) : undefined;

export const objectionToAttacking = (world: World, actor: ActorDoc): Refusal | undefined =>
  isFallen(world, actor) ? new Refusal("fallen", about(actor.ref)) : objectionToDefeated(actor);

/** A gang that this very card has broken still strikes back. */
function objectionToBroken({ blows }: Card, { following, ref }: ActorDoc): Refusal | undefined {
  const held = Object.values(blows).some(({ to, before }) => to.uuid === ref.uuid && before < GANG_HARM_MAX);
  const broken = !!following && following.harm.value >= GANG_HARM_MAX;
  return broken && !held ? new Refusal("gangBroken", about(ref)) : undefined;
}

const isAttack = (card: Card, { battle }: IncomingHarm): boolean => card.type === "harm" && battle;

/** Harm is traded, so a foe whom this very card has felled still strikes back, unless the GM has ruled them out. */
export function objectionToStriker(world: World, card: Card, incoming: IncomingHarm): Refusal | undefined {
  const foe = (isCounter(incoming) || isAttack(card, incoming)) && linkedActor(world, incoming.from?.uuid);
  if (!foe) return undefined;
  const broken = objectionToBroken(card, foe);
  if (broken) return broken;
  const stood = Object.values(card.blows).some(
    (blow) => blow.to.uuid === foe.uuid && !fells(foe, trackOfBlow(blow).health(blow.before, {})),
  );
  return stood ? objectionToDefeated(foe) : objectionToAttacking(world, foe);
}

/** Only harm that is dealt to it outright reaches an actor from which like foes have been made. */
export function objectionToVictim(card: Card, incoming: IncomingHarm, victim?: ActorDoc): Refusal | undefined {
  const outright = card.type === "harm" && !isAttack(card, incoming);
  return !outright && victim?.isCopied?.() ? new Refusal("original", about(victim.ref)) : undefined;
}
