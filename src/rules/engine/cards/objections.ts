import { unique } from "../../../util/lists.ts";
import { isEqual } from "../../../util/paths.ts";
import { Refusal } from "../../../util/refusal.ts";
import { parse } from "../../../util/shape.ts";
import { type Card, rollOf } from "../../cards/card.ts";
import { changesOfCard } from "../../cards/changes.ts";
import type { Intent } from "../../cards/intent.ts";
import { isHelping, isRevisable } from "../../cards/kinds/move.ts";
import { readRoll } from "../../consequences/read.ts";
import { asCost, type PlannedChange } from "../../ledger/change.ts";
import { unpaidCost } from "../../ledger/entry.ts";
import { closedStep } from "../../ledger/history.ts";
import { asStated, holderOf, statedKey } from "../../ledger/stated.ts";
import type { ActorRef } from "../../ref.ts";
import { consequencesOf } from "../../rolls/result.ts";
import { rollShape } from "../../rolls/roll.ts";
import { linkedActor } from "../actors.ts";
import type { CardDoc } from "../documents.ts";
import type { World } from "../world.ts";
import { totalsFor } from "../write.ts";
import { isReturnable } from "./gifts.ts";
import { helpGiven } from "./once.ts";
import { accountsOf } from "./settle.ts";

/**
 * Whether something may be done, repeated or undone, judged against the present. Each function gives the reason why not,
 * or undefined. An action throws that, and a view hides its button. Who may ask is in `cards/amend.ts`.
 */

export function refuseIf(objection: Refusal | undefined): void {
  if (objection) throw objection;
}

/** Why a cost could not be paid. */
export function objectionFrom({ who, say }: PlannedChange): Refusal {
  return new Refusal(say.term ? "needsUnmet" : "doneAlready", { name: who });
}

/** A card is not posted if its costs could not be paid just now. The ledger checks them again when they are written. */
export function objectionToCosts(world: World, { wants }: Card): Refusal | undefined {
  const costs = wants.filter(({ cost }) => cost);
  for (const actor of unique(costs.map(({ uuid }) => holderOf(uuid))).flatMap(
    (uuid) => linkedActor(world, uuid) ?? [],
  )) {
    const own = costs.filter(({ uuid }) => holderOf(uuid) === actor.uuid);
    const stated = own.map(asStated);
    const unpaid = unpaidCost(totalsFor(actor, stated), stated);
    const planned = unpaid && own[stated.indexOf(unpaid)];
    if (planned) return objectionFrom(planned);
  }
  return undefined;
}

/** The changes that a card calls for and that are too old to revise. */
function closedChanges(world: World, id: string, card: Card): PlannedChange[] {
  return changesOfCard(card, id).filter((planned) => {
    const actor = linkedActor(world, holderOf(planned.uuid));
    return actor && closedStep(actor.ledger.history, id, statedKey(planned)) !== undefined;
  });
}

/** A pick that costs a resource needs it now, whatever the roller had when the dice fell. */
function unaffordable(world: World, doc: CardDoc, after: Card): PlannedChange | undefined {
  const [roll, earlier] = [rollOf(after), changesOfCard(doc.card, doc.id)];
  const picked = consequencesOf(readRoll(roll ?? parse(rollShape)), "resource").some(({ option }) => option);
  const roller = linkedActor(world, roll?.roller.uuid);
  if (!picked || !roller) return undefined;
  return changesOfCard(after, doc.id).find((planned) => {
    const { uuid, key, change } = planned;
    if (holderOf(uuid) !== roller.uuid || change.type !== "count" || change.asFar || change.amount >= 0) return false;
    const was = earlier.find((other) => other.uuid === uuid && other.key === key)?.change;
    const amount = change.amount - (was?.type === "count" ? was.amount : 0);
    const more = [asStated(asCost({ ...planned, change: { ...change, amount } }))];
    return amount < 0 && unpaidCost(totalsFor(roller, more), more);
  });
}

export function objectionToEdit(world: World, doc: CardDoc, intent: Intent, after: Card): Refusal | undefined {
  if (intent.type === "undo") return objectionToUndo(world, doc);
  if (!isEqual(closedChanges(world, doc.id, doc.card), closedChanges(world, doc.id, after)))
    return new Refusal("closed");
  const unpaid = intent.type === "pick" && unaffordable(world, doc, after);
  return unpaid ? objectionFrom(unpaid) : undefined;
}

export const isClosed = (world: World, doc: CardDoc | undefined): boolean =>
  !!doc && accountsOf(world, doc).some(({ closed }) => closed);

export function objectionToUndo(world: World, doc: CardDoc): Refusal | undefined {
  const { id, card } = doc;
  if (card.undone) return undefined;
  if (card.type === "gift")
    return isReturnable(world, id) ? undefined : new Refusal("passedOn", { name: card.to.name });
  const revised = card.type === "move" ? world.card(card.revises) : undefined;
  return isClosed(world, doc) || isClosed(world, revised) ? new Refusal("closed") : undefined;
}

/** Why hold or help can no longer change this roll. */
export function objectionToRevising(world: World, doc: CardDoc | undefined): Refusal | undefined {
  if (doc?.card.type !== "move" || doc.card.undone || !isRevisable(doc.card)) return new Refusal("takesNoHelp");
  return isClosed(world, doc) ? new Refusal("closed") : undefined;
}

export function objectionToHelp(world: World, helper: ActorRef, doc: CardDoc | undefined): Refusal | undefined {
  if (doc?.card.type !== "move" || isHelping(doc.card)) return new Refusal("takesNoHelp");
  if (doc.card.roller.uuid === helper.uuid) return new Refusal("helpsSelf");
  const again = helpGiven(world, helper.uuid, doc.id) && new Refusal("alreadyHelped", { name: helper.name });
  return again || objectionToRevising(world, doc);
}
