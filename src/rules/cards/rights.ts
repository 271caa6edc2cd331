import type { ActorRef } from "../ref.ts";
import type { PickGroup } from "../rolls/group.ts";
import type { MoveRoll } from "../rolls/roll.ts";
import type { IncomingHarm } from "../wounds/incoming.ts";
import { type Card, cardRules, subjectOf } from "./card.ts";
import type { Sender } from "./kinds/kind.ts";

export function mayUndo(card: Card, sender: Sender): boolean {
  if (sender.gm || sender.author) return true;
  return sender.owns(subjectOf(card)) && !(sender.gmsCard && cardRules(card).isRuling?.(card));
}

/** The attacker's owner says who backs them up, and whether they have advantage. */
export const mayBack = ({ from }: Pick<IncomingHarm, "from">, sender: Sender): boolean =>
  sender.gm || (!!from && sender.owns(from.uuid));

export function mayPick({ by }: Pick<PickGroup, "by">, roll: MoveRoll, sender: Sender): boolean {
  if (sender.gm) return true;
  if (by === "target") return roll.targets.some(({ uuid }) => sender.owns(uuid));
  return by === "roller" && sender.owns(roll.roller.uuid);
}

/** The victim's owner accepts a blow. One at a foe with no sheet changes nothing, so the attacker may accept it. */
export function mayAccept(victim: ActorRef, card: Card, sender: Sender): boolean {
  return sender.gm || (victim.uuid ? sender.owns(victim.uuid) : mayUndo(card, sender));
}
