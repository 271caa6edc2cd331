import { FolderPlanner, PACK_DEPTH } from "../authoring/bundle/folders.ts";
import {
  type BundleEntry,
  type BundleKind,
  EMBEDDED,
  type EmbeddedEntry,
  embeddedIn,
} from "../authoring/bundle/format.ts";
import { type ImportStep, isAlreadySet } from "../authoring/bundle/plan.ts";
import { sourceFrom, withoutNulls } from "../authoring/bundle/source.ts";
import { type AnyDocument, type AnyPack, classOf, documentsIn, foldersIn } from "../platform/any-document.ts";
import { deletion } from "../platform/generation.ts";
import type { Data } from "../util/paths.ts";
import { isObject } from "../util/shape.ts";

/** Keeps each message to the server small. */
const BATCH = 200;

async function inBatches<T>(all: T[], write: (batch: T[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < all.length; start += BATCH) await write(all.slice(start, start + BATCH));
}

/** Foundry merges an update into what is stored, so each removed key needs a deletion of its own. */
function withDeletions(before: unknown, after: unknown): unknown {
  if (!isObject(before) || !isObject(after)) return after;
  const changes = Object.fromEntries(Object.entries(after).map(([key, now]) => [key, withDeletions(before[key], now)]));
  for (const key of Object.keys(before)) if (!(key in after)) Object.assign(changes, deletion(key));
  return changes;
}

function changesTo(present: EmbeddedEntry, incoming: EmbeddedEntry): Data {
  return {
    ...withoutNulls(incoming),
    ...(incoming.system && { system: withDeletions(present.system, incoming.system) }),
  };
}

async function updateEmbedded(
  document: AnyDocument,
  name: string,
  present: BundleEntry,
  entry: BundleEntry,
): Promise<void> {
  const key = ({ _id, type }: EmbeddedEntry): string => `${_id}:${type}`;
  const before = new Map(embeddedIn(present).map((part) => [key(part), part]));
  const after = new Set(embeddedIn(entry).map(key));
  const removed = embeddedIn(present).flatMap((part) => (after.has(key(part)) ? [] : part._id));
  const added = embeddedIn(entry).flatMap((part) => (before.has(key(part)) ? [] : [withoutNulls(part)]));
  const changed = embeddedIn(entry).flatMap((part) => {
    const old = before.get(key(part));
    return old && !isAlreadySet(withoutNulls(part), old) ? [changesTo(old, part)] : [];
  });
  await inBatches(removed, (ids) => document.deleteEmbeddedDocuments(name, ids));
  await inBatches(added, (data) => document.createEmbeddedDocuments(name, data, { keepId: true }));
  await inBatches(changed, (changes) => document.updateEmbeddedDocuments(name, changes));
}

async function create(kind: BundleKind, entries: BundleEntry[], pack?: AnyPack): Promise<void> {
  const options = { keepId: true, pack: pack?.collection };
  const folders = foldersIn(kind, pack).map(({ id, name, folder }) => ({ _id: id, name, folder: folder?.id ?? null }));
  const planner = new FolderPlanner(kind, pack ? PACK_DEPTH : PACK_DEPTH + 1, folders);
  const sources = entries.map((entry) => sourceFrom(entry, planner.idOf(entry.folder)));
  await inBatches(planner.missing, (data) => classOf("Folder").createDocuments(data, { ...options }));
  await inBatches(sources, (data) => classOf(kind).createDocuments(data, { ...options }));
}

export async function documentsById(kind: BundleKind, pack?: AnyPack): Promise<Map<string, AnyDocument>> {
  return new Map((await documentsIn(kind, pack)).map((document) => [document.id, document]));
}

/** Writes the new and changed documents of one kind. If it is interrupted, importing again writes the rest. */
export async function writeDocuments(kind: BundleKind, steps: ImportStep[], pack?: AnyPack): Promise<void> {
  const fresh = steps.flatMap(({ entry, status }) => (status === "new" ? entry : []));
  await create(kind, fresh, pack);

  const changed = steps.flatMap(({ entry, present, status }) =>
    present && status === "changed" ? { entry, present } : [],
  );
  const embedded = EMBEDDED[kind];
  const updates = changed.map(({ entry, present }) => {
    const { type: _type, folder: _folder, sort: _sort, ...changes } = changesTo(present, entry);
    if (embedded) delete changes[embedded.key];
    return changes;
  });
  await inBatches(updates, (changes) => classOf(kind).updateDocuments(changes, { pack: pack?.collection }));
  if (!embedded || !changed.length) return;
  const documents = await documentsById(kind, pack);
  for (const { entry, present } of changed) {
    const document = documents.get(entry._id);
    if (document) await updateEmbedded(document, embedded.name, present, entry);
  }
}
