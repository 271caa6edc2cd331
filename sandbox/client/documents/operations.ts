import { asCleaned, encodeChanges, withUnchanged } from "../../data/changes.ts";
import { generation } from "../../data/generation.ts";
import type { Source } from "../../data/kinds.ts";
import { asData, type Data, deepClone, expandObject, isEmpty, isPlain } from "../../data/objects.ts";
import { refuseOptions } from "../../data/strict.ts";
import { escapeHTML } from "../../data/utils.ts";
import type { Operation } from "../../protocol.ts";
import { request } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { childOf } from "../core/lookup.ts";
import { game, getDocumentClass, ui } from "../core/state.ts";
import type { Document } from "./document.ts";

export interface Options extends Data {
  parent?: Document | null;
  pack?: string | null;
}

const MISSING_OPTIONS = [
  "broadcast",
  "chatBubble",
  "controlObject",
  "deleteContents",
  "deleteSubfolders",
  "dryRun",
  "isPaste",
  "isUndo",
  "keepEmbeddedIds",
  "parentUuid",
  "preview",
  "replacements",
  "temporary",
];

/** Throws for an option that the sandbox lacks, or a locked compendium. Custom options travel with the operation. */
function checkOperation(options: Options): void {
  refuseOptions("a database operation", options, MISSING_OPTIONS);
  const { pack, parent } = options;
  const id = pack ?? parent?.pack;
  if (id && game.packs.get(id, { strict: true })?.locked)
    throw new Error(`You may not modify documents in the locked compendium "${id}".`);
}

/** A compendium's documents are fetched before they are changed. */
async function loadFromPack(type: string, ids: unknown[], { pack, parent }: Options): Promise<void> {
  if (!parent && type !== "Folder") await game.packs.get(pack ?? "")?.getDocuments({ _id__in: ids });
}

function getExisting(type: string, id: unknown, { parent, pack }: Options): Document {
  const found = childOf(parent ?? null, type, String(id), pack);
  if (!found) throw new Error(`${type} "${String(id)}" does not exist!`);
  return found;
}

function reportFailure(error: unknown): void {
  ui.notifications.error(escapeHTML((error as Error).message), { console: false });
  console.error(error);
}

async function send(action: Operation["action"], type: string, entries: Data[], given: Options): Promise<Document[]> {
  if (!entries.length) return [];
  const { parent, pack = parent?.pack, ...options } = given;
  const operation = { action, type, parent: parent?.uuid ?? null, pack, entries: entries as Source[], options };
  try {
    return await request<Document[]>({ kind: "modify", operation });
  } catch (error) {
    reportFailure(error);
    throw error;
  }
}

/** Invalid data is reported and skipped rather than thrown, here and in updates, as in Foundry. */
export async function createDocuments(type: string, list: object[], given: Options): Promise<Document[]> {
  checkOperation(given);
  const options = { render: true, ...given };
  const entries: Data[] = [];
  for (const raw of list) {
    const data = expandObject(asData(raw));
    if (!given.keepId) delete data._id;
    let draft: Document;
    try {
      draft = new (getDocumentClass(type))(data, { parent: given.parent, pack: given.pack });
      for (const { _errors } of Object.values(draft.collections)) for (const error of _errors.values()) throw error;
    } catch (error) {
      reportFailure(error);
      continue;
    }
    // The data may come with its defaults filled in (10546 in Foundry's tracker), so here it always does.
    const filled = draft.toObject();
    if ((await draft._preCreate(filled, options, game.user)) === false) continue;
    if (given.noHook || Hooks.call(`preCreate${type}`, draft, filled, options, game.userId))
      entries.push(draft.toObject());
  }
  return send("create", type, entries, options);
}

/** Foundry 14 cleans an update before `_preUpdate` sees it. One that is invalid is left to be reported afterwards. */
function cleanedFor(target: Document, changes: Data, recursive: boolean): Data {
  try {
    return asCleaned(changes, target._previewUpdate(changes, recursive).source);
  } catch {
    return changes;
  }
}

export async function updateDocuments(type: string, updates: Data[], given: Options): Promise<Document[]> {
  checkOperation(given);
  if (given.pack)
    await loadFromPack(
      type,
      updates.map(({ _id }) => _id),
      given,
    );
  const options = { diff: true, recursive: true, render: true, ...given };
  const entries: Data[] = [];
  for (const update of updates) {
    const target = getExisting(type, update._id, given);
    let changes = expandObject(deepClone(update));
    if (changes.system && !isPlain(changes.system) && "toObject" in (changes.system as object))
      changes.system = asData(changes.system);
    // Called only to throw on the other generation's spelling, which must not be reported as invalid data.
    encodeChanges(changes);
    if (generation() === 14) changes = cleanedFor(target, changes, options.recursive);
    if ((await target._preUpdate(changes, options, game.user)) === false) continue;
    if (!given.noHook && !Hooks.call(`preUpdate${type}`, target, changes, options, game.userId)) continue;
    try {
      const { source, diff } = target._previewUpdate(changes, options.recursive);
      const sent = options.diff ? diff : withUnchanged(diff, changes, source);
      if (!isEmpty(sent)) entries.push({ ...sent, _id: target.id });
    } catch (error) {
      reportFailure(error);
    }
  }
  return send("update", type, entries, options);
}

export async function deleteDocuments(type: string, ids: string[], given: Options): Promise<Document[]> {
  checkOperation(given);
  const options = { render: true, ...given };
  if (given.pack && !given.parent) refuseOptions("a deletion from a compendium", given, ["deleteAll"]);
  if (given.pack) await loadFromPack(type, ids, given);
  const siblings = given.deleteAll && (given.parent?.getEmbeddedCollection(type) ?? game.collections.get(type));
  const entries: Data[] = [];
  for (const id of siblings ? (siblings as { keys(): Iterable<string> }).keys() : ids) {
    const target = getExisting(type, id, given);
    if ((await target._preDelete(options, game.user)) === false) continue;
    if (given.noHook || Hooks.call(`preDelete${type}`, target, options, game.userId)) entries.push({ _id: id });
  }
  return send("delete", type, entries, options);
}
