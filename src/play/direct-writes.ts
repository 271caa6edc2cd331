import { docOf, isSystemItem, itemSourceOf, itemStateOf, presentSystem } from "../data/read.ts";
import { difference, type GameActor, type GameDocument, storedSystem, type GameItem } from "../platform/documents.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { copyOf } from "../rules/content/copies.ts";
import type { ItemData } from "../rules/content/items.ts";
import { logPath } from "../rules/engine/documents.ts";
import { type ActorEdit, logAfterEdit, noteItem } from "../rules/engine/edit-actor.ts";
import { type Data, putAt, valueAt, withValue } from "../util/paths.ts";
import { isObject } from "../util/shape.ts";
import { world } from "./world.ts";

/* A macro or a module may write to an actor or an owned item as on any other. These tell the ledger of that. */

/** The document's `system` as an update would leave it, or undefined if Foundry is going to refuse the update. */
export function systemAfter(document: GameDocument, changes: unknown, recursive: boolean): Data | undefined {
  if (!isObject(changes)) return undefined;
  // Only Foundry's own model reads an update exactly as Foundry will: "3" for 3, and each way to remove a key.
  const Model = document.system.constructor as new (source: Data) => foundry.abstract.DataModel.Any;
  try {
    const present = document instanceof ChatMessage ? storedSystem(document) : presentSystem(document);
    const model = new Model(structuredClone(present));
    model.updateSource(foundry.utils.deepClone(changes), { recursive });
    return model.toObject();
  } catch {
    return undefined;
  }
}

/** Each of `updates` has the `_id` of an item, as in an actor's own update. */
function itemsAfter(actor: GameActor, updates: unknown, recursive: boolean): ActorEdit["items"] {
  const edited = (Array.isArray(updates) ? (updates as Data[]) : []).flatMap((changes) => {
    const item = actor.items.get(String(changes._id));
    const system =
      item && isSystemItem(item) && systemAfter(item, (foundry.utils.expandObject(changes) as Data).system, recursive);
    return system ? [[String(item.id), { ...copyOf(itemStateOf(item)), system }] as const] : [];
  });
  return Object.fromEntries<ItemData>(edited);
}

/** Adds an entry to the log in the same update. */
export function logActorUpdate(actor: GameActor, changes: Data, { recursive = true }: { recursive?: boolean }): void {
  const doc = docOf(actor);
  const edit = {
    system: systemAfter(actor, changes.system, recursive),
    items: itemsAfter(actor, changes.items, recursive),
  };
  const log = logAfterEdit(world, doc, edit);
  const [flags, path] = [`flags.${SYSTEM_ID}`, logPath(doc)];
  // An update that sends a whole copy of the actor has a log in it, which may be an old one.
  putAt(changes, `${flags}.${path}`, undefined);
  if (!recursive && (log || changes.flags)) {
    changes.flags ??= structuredClone(actor._source.flags);
    putAt(changes, `${flags}.${path}`, log ?? doc.ledger.log);
  } else if (log) {
    const written = valueAt(difference(doc.flags, withValue(doc.flags, path, log)), path);
    foundry.utils.setProperty(changes, `${flags}.${path}`, written);
  }
}

/** The log is on the actor, so its entry is a write of its own, made before the item's. */
export async function logItemUpdate(
  item: GameItem,
  changes: Data,
  { recursive = true }: { recursive?: boolean },
): Promise<void> {
  const { actor, id: _id } = item;
  if (!actor) return;
  const doc = docOf(actor);
  const log = logAfterEdit(world, doc, { items: itemsAfter(actor, [{ ...changes, _id }], recursive) });
  if (log) await world.update(actor.uuid, { flags: withValue(doc.flags, logPath(doc), log) });
}

/** For an item that has just been created or deleted. */
export async function logItemMove(item: GameItem): Promise<void> {
  const { actor, id } = item;
  if (!actor || !id || actor.pack || !isSystemItem(item)) return;
  await noteItem(world, actor.uuid, id, itemSourceOf(item));
}
