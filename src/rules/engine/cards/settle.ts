import { unique } from "../../../util/lists.ts";
import { changesOfCard } from "../../cards/changes.ts";
import { type PlannedChange, type StatedChange, withAmount } from "../../ledger/change.ts";
import { type ActorHistory, NO_HISTORY, stepsOf } from "../../ledger/history.ts";
import { closedCount, doneBy, type ReceiptLine, receiptOf } from "../../ledger/receipt.ts";
import { asStated, holderOf, statedKey } from "../../ledger/stated.ts";
import { linkedActor } from "../actors.ts";
import { type ActorDoc, type CardDoc, cardDoc } from "../documents.ts";
import type { World } from "../world.ts";
import { hasItemsOutOfStep, inLedgerTurn, syncStored, writeEntry } from "../write.ts";

/** What one card calls for on one actor and its items, beside what it has done there. */
export interface Account {
  uuid: string;
  /** Missing if it has been deleted. */
  actor: ActorDoc | undefined;
  /** The name that the card has for it. */
  who: string;
  changes: StatedChange[];
  /** With the actor gone, every line is waiting. */
  lines: ReceiptLine[];
  /** There is something to write. */
  pending: boolean;
  /** Some of what it did there is too old to change. */
  closed: boolean;
}

const historyAt = (world: World, uuid: string): ActorHistory =>
  linkedActor(world, holderOf(uuid))?.ledger.history ?? NO_HISTORY;

/** Whether a card's changes are in effect on an actor. This works after the card is deleted. */
export function wasChangedBy(world: World, cardId: string, uuid = ""): boolean {
  const history = historyAt(world, uuid);
  return closedCount(history, cardId) > 0 || stepsOf(history.steps, cardId).some(({ off }) => !off);
}

/** A ledger sees only its own actor, so a change that follows one on another actor is filled in here. */
function filledIn(world: World, cardId: string, planned: PlannedChange): PlannedChange[] {
  const { follows } = planned;
  if (!follows || holderOf(follows.uuid) === holderOf(planned.uuid)) return [planned];
  const due = withAmount(planned, doneBy(historyAt(world, follows.uuid), cardId, statedKey(follows)));
  return due ? [{ ...due, follows: undefined }] : [];
}

const isOpen = ({ state }: ReceiptLine): boolean => state === "waiting" || state === "reversing";

/** Those with a cost come first, so that nothing else is written for a card that cannot be paid for. */
export function accountsOf(world: World, { id, card }: Pick<CardDoc, "id" | "card">): Account[] {
  // An undo from one tab can miss an actor that an edit from another has just involved.
  const named = changesOfCard({ ...card, undone: false }, id);
  const planned = card.undone ? [] : named.flatMap((change) => filledIn(world, id, change));
  const uuids = [...named.filter(({ cost }) => cost), ...named].map(({ uuid }) => uuid);
  return unique([...uuids, ...card.involved].map(holderOf)).map((uuid) => {
    const actor = linkedActor(world, uuid);
    const history = actor?.ledger.history ?? NO_HISTORY;
    const changes = planned.filter((change) => holderOf(change.uuid) === uuid).map(asStated);
    const lines = receiptOf(history, id, changes);
    const movesItems = stepsOf(history.steps, id).some(({ change }) => change.type === "item");
    const pending = !!actor && (lines.some(isOpen) || (movesItems && hasItemsOutOfStep(actor)));
    const who = named.find((change) => holderOf(change.uuid) === uuid)?.who ?? actor?.ref.name ?? "";
    return { uuid, actor, who, changes, lines, pending, closed: closedCount(history, id) > 0 };
  });
}

/** Whether this user has something to write there. On a card that they cannot read, they pay only its costs. */
export function isWritable(world: World, { uuid, lines, pending }: Account, { readable }: CardDoc): boolean {
  return pending && world.owns(uuid) && (readable || lines.some((line) => line.cost && isOpen(line)));
}

/** What this user states for the card: all of it or, if they cannot read it, its costs beside what has been done. */
function statementOf({ actor, changes }: Account, { id, readable }: CardDoc): StatedChange[] {
  if (readable) return changes;
  const done = stepsOf(actor?.ledger.history.steps ?? [], id).filter(({ cost, off }) => !cost && !off);
  return [...changes.filter(({ cost }) => cost), ...done.map(({ card: _c, at: _a, outcome: _o, ...stated }) => stated)];
}

/** Another user's entry can overtake this client's, but a module that vetoes every write must not keep it going. */
const MOST_WRITES = 8;

/** Writes what the card calls for to each actor that this user owns. Repeating it changes nothing. */
export function settleCard(
  world: World,
  last: CardDoc,
  only: (account: Account) => boolean = () => true,
): Promise<void> {
  return inLedgerTurn(world, async () => {
    const written: string[] = [];
    const isSpent = ({ uuid }: Account): boolean => written.filter((other) => other === uuid).length >= MOST_WRITES;
    // Each write brings this client up to date, so the card is read again after it. One that is gone is as it last was.
    for (let doc = last; ;) {
      const now = (doc = world.card(last.id) ?? cardDoc(doc, (uuid) => linkedActor(world, uuid)));
      const due = accountsOf(world, now).find((one) => isWritable(world, one, now) && only(one) && !isSpent(one));
      if (!due?.actor) return;
      written.push(due.uuid);
      const source = { card: now.id, edition: now.card.edition };
      if (due.lines.some(isOpen)) await writeEntry(world, due.actor, statementOf(due, now), source);
      else await syncStored(world, due.uuid);
    }
  });
}
