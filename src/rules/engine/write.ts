import { unique } from "../../util/lists.ts";
import { isEqual, valueAt, withValue } from "../../util/paths.ts";
import { sessionIdOf } from "../cards/kinds/session.ts";
import { giftsIn, isAtRest } from "../gear/gift.ts";
import { changeKind, type StatedChange } from "../ledger/change.ts";
import { type LogEntry, opened } from "../ledger/entry.ts";
import { appended, nextNumber, readLedger, type Remembered, type StoredLog } from "../ledger/log.ts";
import { itemPath, KEPT_ABOUT_CARDS, keptOfItem, overlaid, rootOf } from "../ledger/values/kept.ts";
import type { Totals } from "../ledger/values/tally.ts";
import { type ActorDoc, itemSystem, keptValues, logPath } from "./documents.ts";
import type { DocUpdate, NewItem, World } from "./world.ts";

/** Every write to a value that the ledger keeps goes through this file. */

/** One client writes to ledgers one entry at a time, so that each entry has seen the one before it. */
export const inLedgerTurn = <T>(world: World, task: () => Promise<T>): Promise<T> => world.inTurn("ledger", task);

/** The actor's values as these changes would find them, with any that the ledger has yet to take over. */
export function totalsFor(actor: ActorDoc, changes: readonly StatedChange[]): Totals {
  return opened(actor.ledger.history, openingFor(actor, changes));
}

function openingFor(actor: ActorDoc, changes: readonly StatedChange[]): LogEntry["opening"] {
  const paths = changes.flatMap(({ change, needs = [] }) => [
    ...changeKind(change).paths(change),
    ...needs.map(({ path }) => path),
  ]);
  const storedAt = (root: string): unknown => {
    if (KEPT_ABOUT_CARDS.includes(root)) return {};
    if (!root.startsWith("items.")) return valueAt(actor.stored, root);
    const item = actor.storedItems().find(({ id }) => itemPath(id) === root);
    return item ? keptOfItem(item.system) : null;
  };
  return unique(paths.flatMap((path) => rootOf(path) ?? []))
    .filter((root) => valueAt(actor.ledger.history.values, root) === undefined)
    .map((root): [string, unknown] => [root, storedAt(root)])
    .filter(([, value]) => value !== undefined);
}

function rememberedBy(world: World, actor: ActorDoc): Remembered {
  const isUnderWay = (id: string): boolean => {
    const own = giftsIn(actor.ledger.history)[id];
    const other = own && world.actor(own.other);
    return !!own && !isAtRest(own, other && giftsIn(other.ledger.history)[id]);
  };
  const sessions = world.state("sessions").flatMap(({ id, copy }) => [id, sessionIdOf(copy)]);
  return {
    card: (id) => !!world.card(id) || sessions.includes(id) || isUnderWay(id),
    item: (id) => actor.storedItems().some((item) => item.id === id),
  };
}

/** The card whose changes an entry states. */
export type EntrySource = Pick<LogEntry, "card" | "edition">;

const NO_CARD: EntrySource = { card: "", edition: 0 };

/** The actor's log with one more entry. */
export function logWith(world: World, actor: ActorDoc, changes: StatedChange[], source = NO_CARD): StoredLog {
  const entry = { ...source, id: world.newId(), n: nextNumber(actor.ledger), changes };
  return appended(actor.ledger, { ...entry, opening: openingFor(actor, changes) }, rememberedBy(world, actor));
}

/** Saves an entry, and in the same write the values that it leads to. Call it in the ledger's turn. */
export async function writeEntry(
  world: World,
  actor: ActorDoc,
  changes: StatedChange[],
  source = NO_CARD,
  { system = actor.stored, ...more }: DocUpdate = {},
): Promise<void> {
  const log = logWith(world, actor, changes, source);
  await world.update(actor.uuid, {
    ...more,
    system: overlaid(system, keptValues(actor.type, readLedger(log, actor.ledger).history.values)),
    flags: withValue(actor.flags, logPath(actor), log),
  });
  await syncStored(world, actor.uuid);
}

/** The items that the ledger says an actor has, but that have no document, and the reverse. */
function itemsOutOfStep({ ledger, storedItems }: ActorDoc): { missing: NewItem[]; gone: string[] } {
  const moved = ledger.history.steps.flatMap(({ change }) => (change.type === "item" ? change : []));
  const latest = new Map(moved.map(({ id, data }) => [id, data]));
  const missing = [...latest].flatMap(([_id, data]) => {
    const system = !storedItems().some(({ id }) => id === _id) && itemSystem(ledger, _id, data.system);
    return system ? { ...data, _id, system } : [];
  });
  return { missing, gone: storedItems().flatMap(({ id, system }) => (itemSystem(ledger, id, system) ? [] : id)) };
}

export const hasItemsOutOfStep = (actor: ActorDoc): boolean => Object.values(itemsOutOfStep(actor)).flat().length > 0;

/** A write that would bring an actor's documents closer to its ledger, and a text that is the same for the same write. */
type Repair = [signature: unknown, write: () => Promise<void>];

function repairsOf(world: World, actor: ActorDoc): Repair[] {
  const { uuid, system, stored, ledger } = actor;
  const { missing, gone } = itemsOutOfStep(actor);
  const stale = [
    { uuid, stored, system },
    ...actor.storedItems().map((item) => ({
      ...item,
      stored: item.system,
      system: itemSystem(ledger, item.id, item.system),
    })),
  ];
  return [
    ...missing.map((item): Repair => [item, () => world.createItems(uuid, [item])]),
    ...gone.map((id): Repair => [id, () => world.deleteItems(uuid, [id])]),
    ...stale.flatMap((doc): Repair[] => {
      const next = doc.system;
      return next && !isEqual(next, doc.stored) ? [[doc, () => world.update(doc.uuid, { system: next })]] : [];
    }),
  ];
}

/**
 * Brings what is stored into line with the ledger: the cached values, and which items exist. Whoever writes last sees
 * every entry, so the stored values end up right. Call it in the ledger's turn.
 */
export async function syncStored(world: World, uuid: string): Promise<void> {
  const due = (): Repair[] => {
    const actor = world.actor(uuid);
    return actor ? repairsOf(world, actor) : [];
  };
  const isSame = ([a]: Repair, [b]: Repair): boolean => isEqual(a, b);
  // A write can change nothing: a module may veto it, and a token cannot remove a key that it inherits.
  const tried: Repair[] = [];
  for (let next; (next = due().find((repair) => !tried.some((other) => isSame(other, repair))));) {
    const [repair, entries] = [next, world.actor(uuid)?.ledger];
    await repair[1]().catch((error: unknown) => {
      // It is no failure if another client was quicker.
      if (due().some((other) => isSame(other, repair))) throw error;
    });
    if (world.actor(uuid)?.ledger === entries && due().some((other) => isSame(other, repair))) tried.push(repair);
  }
}
