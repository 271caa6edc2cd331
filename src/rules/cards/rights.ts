import type { ActorRef } from "../actors/ref.ts";
import type { Group } from "../rolls/group.ts";
import type { Roll } from "../rolls/roll.ts";
import { type Card, subjectOf } from "./card.ts";
import type { Sender } from "./intent.ts";

export const mayUndo = (card: Card, sender: Sender): boolean =>
  sender.gm || sender.author || sender.owns(subjectOf(card));

export function mayPick({ by }: Pick<Group, "by">, roll: Roll, sender: Sender): boolean {
  if (sender.gm) return true;
  if (by === "target") return roll.targets.some(({ uuid }) => sender.owns(uuid));
  return by === "roller" && sender.owns(roll.roller.uuid);
}

/** A blow is the victim's to accept. One at a foe with no sheet is only announced, which the attacker may do. */
export function mayAccept(victim: ActorRef, card: Card, sender: Sender): boolean {
  return sender.gm || (victim.uuid ? sender.owns(victim.uuid) : mayUndo(card, sender));
}
