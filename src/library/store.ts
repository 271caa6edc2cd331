import { deletion } from "../platform/generation.ts";
import { type AnyDocument, type AnyPack, classOf, foldersIn, worldDocuments } from "../platform/shared.ts";
import { Filing, PACK_DEPTH } from "../authoring/bundle/folders.ts";
import { type BundleEntry, type BundleKind, type EmbeddedEntry, PARTS, partsOf } from "../authoring/bundle/format.ts";
import { agrees, type ImportStep } from "../authoring/bundle/plan.ts";
import { sourceFrom, stated } from "../authoring/bundle/stored.ts";
import type { Data } from "../util/paths.ts";
import { isObject } from "../util/shape.ts";

/** Keeps each message to the server small. */
const BATCH = 200;

async function inBatches<T>(all: T[], write: (batch: T[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < all.length; start += BATCH) await write(all.slice(start, start + BATCH));
}

/** Foundry merges an update into what it has, so the keys that have gone must be named. */
function overwriting(before: unknown, after: unknown): unknown {
  if (!isObject(before) || !isObject(after)) return after;
  const changes = Object.fromEntries(Object.entries(after).map(([key, now]) => [key, overwriting(before[key], now)]));
  for (const key of Object.keys(before)) if (!(key in after)) Object.assign(changes, deletion(key));
  return changes;
}

function changesTo(present: EmbeddedEntry, wanted: EmbeddedEntry): Data {
  return { ...stated(wanted), ...(wanted.system && { system: overwriting(present.system, wanted.system) }) };
}

async function updateParts(
  document: AnyDocument,
  name: string,
  present: BundleEntry,
  entry: BundleEntry,
): Promise<void> {
  const key = ({ _id, type }: EmbeddedEntry): string => `${_id}:${type}`;
  const before = new Map(partsOf(present).map((part) => [key(part), part]));
  const after = new Set(partsOf(entry).map(key));
  const gone = partsOf(present).flatMap((part) => (after.has(key(part)) ? [] : part._id));
  const added = partsOf(entry).flatMap((part) => (before.has(key(part)) ? [] : [stated(part)]));
  const changed = partsOf(entry).flatMap((part) => {
    const old = before.get(key(part));
    return old && !agrees(stated(part), old) ? [changesTo(old, part)] : [];
  });
  await inBatches(gone, (ids) => document.deleteEmbeddedDocuments(name, ids));
  await inBatches(added, (data) => document.createEmbeddedDocuments(name, data, { keepId: true }));
  await inBatches(changed, (changes) => document.updateEmbeddedDocuments(name, changes));
}

async function create(kind: BundleKind, entries: BundleEntry[], pack?: AnyPack): Promise<void> {
  const options = { keepId: true, pack: pack?.collection };
  const folders = foldersIn(kind, pack).map(({ id, name, folder }) => ({ _id: id, name, folder: folder?.id ?? null }));
  const filing = new Filing(kind, pack ? PACK_DEPTH : PACK_DEPTH + 1, folders);
  const sources = entries.map((entry) => sourceFrom(entry, filing.idOf(entry.folder)));
  await inBatches(filing.missing, (data) => classOf("Folder").createDocuments(data, { ...options }));
  await inBatches(sources, (data) => classOf(kind).createDocuments(data, { ...options }));
}

export async function documentsById(kind: BundleKind, pack?: AnyPack): Promise<Map<string, AnyDocument>> {
  return new Map((pack ? await pack.getDocuments() : worldDocuments(kind)).map((document) => [document.id, document]));
}

/** Writes the new and changed documents of one kind. Wherever it stops, the next preview finds what is left. */
export async function store(kind: BundleKind, steps: ImportStep[], pack?: AnyPack): Promise<void> {
  const fresh = steps.flatMap(({ entry, status }) => (status === "new" ? entry : []));
  await create(kind, fresh, pack);

  const changed = steps.flatMap(({ entry, present, status }) =>
    present && status === "changed" ? { entry, present } : [],
  );
  const parts = PARTS[kind];
  const updates = changed.map(({ entry, present }) => {
    const { type: _type, folder: _folder, sort: _sort, ...changes } = changesTo(present, entry);
    if (parts) delete changes[parts.key];
    return changes;
  });
  await inBatches(updates, (changes) => classOf(kind).updateDocuments(changes, { pack: pack?.collection }));
  if (!parts || !changed.length) return;
  const documents = await documentsById(kind, pack);
  for (const { entry, present } of changed) {
    const document = documents.get(entry._id);
    if (document) await updateParts(document, parts.name, present, entry);
  }
}
