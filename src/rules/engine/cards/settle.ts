import { unique } from "../../../util/lists.ts";
import { type Data, valueAt } from "../../../util/paths.ts";
import { changesOfCard } from "../../cards/changes.ts";
import type { PlannedChange } from "../../ledger/change.ts";
import type { ItemChange } from "../../ledger/kinds/item.ts";
import {
  type PendingChange,
  pendingChanges,
  type ReceiptEntry,
  settle,
  startedItemEntries,
  withDependents,
} from "../../ledger/settle.ts";
import {
  entriesIn,
  isClosed,
  type Ledger,
  ledgerIn,
  toStoredReceipt,
  withReceipt,
} from "../../ledger/stored-receipt.ts";
import type { CardDoc, Doc } from "../documents.ts";
import type { World } from "../world.ts";

/** Receipts are kept in a flag, so that any document can save them in the same write as the values that they record. */
const ledgerOf = ({ flags }: Doc): Ledger => ledgerIn(flags.ledger ?? {});

/** An unlinked token inherits its base actor's flags, so its own receipts carry the token's id as well. */
const receiptKey = ({ token }: Doc, cardId: string): string => (token ? `${cardId}~${token}` : cardId);

const entriesOn = (document: Doc | undefined, cardId: string): ReceiptEntry[] =>
  entriesIn(document && ledgerOf(document).receipts[receiptKey(document, cardId)]);

/** The ids of the cards whose receipts are in an update to a document's flags. */
export const cardsSettledBy = (changedFlags: Data): string[] =>
  Object.keys(valueAt(changedFlags, "ledger.receipts") ?? {}).map((key) => key.split("~")[0] ?? "");

/** Whether a card's changes are in effect on a document. This works after the card is deleted. */
export const wasChangedBy = (world: World, cardId: string, uuid = ""): boolean =>
  entriesOn(world.document(uuid), cardId).some(({ live }) => live);

/** What one card plans for one document, what it has done there, and the difference. */
export interface Account {
  uuid: string;
  /** Missing if it has been deleted. */
  document: Doc | undefined;
  planned: PlannedChange[];
  entries: ReceiptEntry[];
  pending: PendingChange[];
  /** The card is older than the document's oldest receipt, so it can change nothing there any more. */
  closed: boolean;
}

export function accountsOf(world: World, { id, card, timestamp }: CardDoc): Account[] {
  const entriesOf = (uuid: string): ReceiptEntry[] => entriesOn(world.document(uuid), id);
  const isClosedAt = (uuid: string): boolean => {
    const document = world.document(uuid);
    return !!document && isClosed(ledgerOf(document), receiptKey(document, id), timestamp);
  };
  const stated = changesOfCard(card, id);
  const all = withDependents(stated, entriesOf);

  return unique([...stated.map(({ uuid }) => uuid), ...card.involved]).map((uuid) => {
    const document = world.document(uuid);
    const planned = all.filter((change) => change.uuid === uuid);
    const entries = entriesOn(document, id);
    // If the receipt that a change follows has been dropped, the change would wrongly look as if it should be undone.
    const followed = stated.flatMap((change) => (change.uuid === uuid && change.follows?.uuid) || []);
    const closed = !!document && [uuid, ...followed].some(isClosedAt);
    const pending = document && !closed ? pendingChanges(planned, entries) : [];
    return { uuid, document, planned, entries, closed, pending };
  });
}

/** The pending changes that this user may make. On a card that they cannot read, they pay only its costs. */
export function writableChanges(world: World, { document, pending }: Account, doc: CardDoc): PendingChange[] {
  if (!document || !world.owns(document.uuid)) return [];
  return doc.readable ? pending : pending.filter(({ planned, entry }) => (planned ?? entry).cost);
}

/** An account of a document that exists, with only the changes that this user may make. */
type OwnAccount = Account & { document: Doc };

/** Reads the present state. A card that is deleted while it is being settled is finished as it last was. */
function ownAccounts(world: World, last: CardDoc): OwnAccount[] {
  const doc = world.card(last.id) ?? last;
  return accountsOf(world, doc).flatMap(({ document, ...account }) =>
    document ? { ...account, document, pending: writableChanges(world, { ...account, document }, doc) } : [],
  );
}

/** Writes the card's pending changes to each document that this user owns. Repeating it changes nothing. */
export function settleCard(world: World, doc: CardDoc, only: (document: Doc) => boolean = () => true): Promise<void> {
  return world.inTurn("settle", async () => {
    // One write may be what another change follows, so each document can need a second one, but never a third.
    const written: string[] = [];
    const isDue = ({ uuid, document, pending }: OwnAccount): boolean =>
      pending.length > 0 && only(document) && written.filter((done) => done === uuid).length < 2;
    for (let due; (due = ownAccounts(world, doc).find(isDue)); written.push(due.uuid)) await write(world, doc, due);
  });
}

async function write(world: World, doc: CardDoc, account: OwnAccount): Promise<void> {
  // Other users' writes can arrive during any wait, so the account is read again after each.
  const reread = (): OwnAccount => ownAccounts(world, doc).find(({ uuid }) => uuid === account.uuid) ?? account;
  const started = startedItemEntries(account.pending);
  if (started.length) await save(world, doc, account.document, [...account.entries, ...started]);
  const noted = started.length ? reread() : account;
  const moved = settle({}, noted.entries, noted.pending).items;
  for (const item of moved) await moveItem(world, account.uuid, item);

  const due = started.length || moved.length ? reread() : account;
  // An undo elsewhere may have removed an item's entry while the item was being moved. Restoring it gets that undone.
  const isIn = (list: { key: string }[], { key }: ReceiptEntry): boolean => list.some((other) => other.key === key);
  const lost = noted.entries.filter((e) => e.change.type === "item" && isIn(noted.planned, e) && !isIn(due.entries, e));
  if (lost.length) return save(world, doc, due.document, [...due.entries, ...lost]);

  const { data, entries, items } = settle(due.document.system, due.entries, due.pending);
  // If the card now calls for another item to move, the next round does that.
  if (items.some(({ id, owned }) => !moved.some((item) => item.id === id && item.owned === owned))) return;
  if (due.pending.length) await save(world, doc, due.document, entries, data);
}

/** Items are created and deleted by id, which is safe to repeat. It is no failure if another client was quicker. */
async function moveItem(world: World, actor: string, { id, data, owned }: ItemChange): Promise<void> {
  const isDone = (): boolean => !!world.document(`${actor}.Item.${id}`) === owned;
  if (!world.actor(actor) || isDone()) return;
  try {
    await (owned ? world.createItems(actor, [{ ...data, _id: id }]) : world.deleteItems(actor, [id]));
  } catch (error) {
    if (!isDone()) throw error;
  }
}

/** The values and their receipt go in one update. */
function save(world: World, doc: CardDoc, document: Doc, entries: ReceiptEntry[], system?: Data): Promise<void> {
  const [before, key] = [ledgerOf(document), receiptKey(document, doc.id)];
  const ledger = withReceipt(before, key, toStoredReceipt(doc.timestamp, entries, before.receipts[key]));
  return world.update(document.uuid, { system, flags: { ...document.flags, ledger } });
}
