import { cardOf } from "../../data/read.ts";
import {
  createItems,
  deleteItems,
  difference,
  type GameActor,
  type GameItem,
  type Message,
  resolve,
  storedSystem,
  update,
} from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { changesOfCard } from "../../rules/cards/changes.ts";
import type { PlannedChange } from "../../rules/ledger/change.ts";
import { entriesIn, type Filed, filed, ledgerIn } from "../../rules/ledger/filing.ts";
import { type Data, valueAt } from "../../util/paths.ts";
import {
  beginnings,
  type ReceiptEntry,
  isClosed,
  type Ledger,
  settle,
  type Settled,
  type PendingChange,
  pendingChanges,
  withDependents,
  withReceipt,
} from "../../rules/ledger/settle.ts";
import { unique } from "../../rules/sum.ts";

type Holder = GameActor | GameItem;

/** Receipts are kept in a flag, so that any document can hold them beside the values that they vouch for. */
const LEDGER = `flags.${SYSTEM_ID}.ledger`;
const storedLedger = (document: Holder): Data => (valueAt(document._source as unknown as Data, LEDGER) ?? {}) as Data;
const ledgerOf = (document: Holder): Ledger<Filed> => ledgerIn(storedLedger(document));

/** An unlinked token inherits its base actor's flags, so its own receipts carry the token's id as well. */
function receiptKey(document: Holder, message: Message): string {
  const actor = document instanceof Actor ? document : document.actor;
  return actor?.isToken ? `${message.id}~${actor.token?.id}` : `${message.id}`;
}

/** The ids of the cards whose receipts an update has changed. */
export function cardsSettledBy(changes: object): string[] {
  return Object.keys(valueAt(changes as Data, `${LEDGER}.receipts`) ?? {}).map((key) => key.split("~")[0] ?? "");
}

/** How a card stands with one document. */
export interface Account {
  uuid: string;
  /** Missing if it has been deleted. */
  document: Holder | undefined;
  wants: PlannedChange[];
  entries: ReceiptEntry[];
  /** What is still to be done. */
  steps: PendingChange[];
  /** The card is older than the document's oldest receipt, so it can change nothing there any more. */
  closed: boolean;
}

export function accountsOf(message: Message): Account[] {
  const card = cardOf(message);
  if (!card) return [];
  const entriesOf = (uuid: string): ReceiptEntry[] => {
    const document = resolve(uuid);
    return entriesIn(document && ledgerOf(document).receipts[receiptKey(document, message)]);
  };
  const isClosedAt = (uuid: string): boolean => {
    const document = resolve(uuid);
    return !!document && isClosed(ledgerOf(document), receiptKey(document, message), message.timestamp ?? 0);
  };
  const stated = changesOfCard(card, message.id ?? "");
  const all = withDependents(stated, entriesOf);

  return unique([...stated.map(({ uuid }) => uuid), ...card.involved]).map((uuid) => {
    const document = resolve(uuid);
    const wants = all.filter((want) => want.uuid === uuid);
    const entries = entriesOf(uuid);
    // Once the receipt for a gift has been let go, it would look as if the gift had never been taken.
    const followed = stated.flatMap((want) => (want.uuid === uuid && want.follows?.uuid) || []);
    const closed = !!document && [uuid, ...followed].some(isClosedAt);
    return { uuid, document, wants, entries, closed, steps: document && !closed ? pendingChanges(wants, entries) : [] };
  });
}

/** Whether the card's result is kept from this user. They pay its costs, and the rest waits for the GM. */
export const isBlindTo = (message: Message): boolean => !message.isContentVisible;

/** The steps that this user may take. */
export function myShare({ document, steps }: Account, message: Message): PendingChange[] {
  if (!document?.isOwner) return [];
  return isBlindTo(message) ? steps.filter(({ want, entry }) => (want ?? entry).cost) : steps;
}

const inTurn = queue();

/** Writes to each document that this user owns what the card wants, less what it has already done there. */
export function settleCard(message: Message, only: (document: Holder) => boolean = () => true): Promise<void> {
  return inTurn(async () => {
    // Read afresh each time, since one write may be what another want waits for. Two rounds reach them all.
    const written: string[] = [];
    const isDue = (account: Account): boolean =>
      !!account.document &&
      only(account.document) &&
      myShare(account, message).length > 0 &&
      written.filter((uuid) => uuid === account.uuid).length < 2;
    for (let due; (due = accountsOf(message).find(isDue))?.document; written.push(due.uuid)) {
      await write(due.document, due, message);
    }
  });
}

async function write(document: Holder, account: Account, message: Message): Promise<void> {
  // Each wait lets other users' writes in, so the account is read again after it.
  const current = (): Account => accountsOf(message).find(({ uuid }) => uuid === account.uuid) ?? account;
  const itemsOf = (due: Account): Settled["items"] => settle({}, due.entries, myShare(due, message)).items;

  const begun = beginnings(myShare(account, message));
  if (begun.length) await save(document, message, [...account.entries, ...begun]);
  const noted = begun.length ? current() : account;
  const moved = itemsOf(noted);
  if (document instanceof Actor) for (const item of moved) await moveItem(document, item);

  const due = begun.length || moved.length ? current() : account;
  // An undo elsewhere may have struck out the note while the item was on its way. Noted again, it is taken back.
  const isIn = (list: { key: string }[], { key }: ReceiptEntry): boolean => list.some((other) => other.key === key);
  const struck = noted.entries.filter((e) => e.change.type === "item" && isIn(noted.wants, e) && !isIn(due.entries, e));
  if (struck.length) return save(document, message, [...due.entries, ...struck]);

  const steps = myShare(due, message);
  const { data, entries, items } = settle(storedSystem(document), due.entries, steps);
  // If the card has changed its mind about an item meanwhile, the next round sees to it.
  if (items.some(({ id, owned }) => !moved.some((item) => item.id === id && item.owned === owned))) return;
  if (steps.length) await save(document, message, entries, data);
}

/** Items come and go by id, which is safe to repeat. It is no failure if another client was quicker. */
async function moveItem(actor: GameActor, { id, data, owned }: Settled["items"][number]): Promise<void> {
  const isDone = (): boolean => actor.items.has(id) === owned;
  try {
    if (!isDone()) await (owned ? createItems(actor, [{ ...data, _id: id }], true) : deleteItems(actor, [id]));
  } catch (error) {
    if (!isDone()) throw error;
  }
}

/** The values and their receipt go in one update. */
function save(
  document: Holder,
  message: Message,
  entries: ReceiptEntry[],
  data = storedSystem(document),
): Promise<void> {
  const [before, key] = [ledgerOf(document), receiptKey(document, message)];
  const ledger = withReceipt(before, key, filed(message.timestamp ?? 0, entries, before.receipts[key]));
  return update(document, {
    system: difference(storedSystem(document), data),
    flags: { [SYSTEM_ID]: { ledger: difference(storedLedger(document), { ...ledger }) } },
  });
}
