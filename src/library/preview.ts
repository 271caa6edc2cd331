import { SETTINGS } from "../platform/settings.ts";
import { allPacks, type AnyPack, worldDocuments } from "../platform/shared.ts";
import type { ParsedBundle } from "../authoring/bundle/file.ts";
import { type BundleEntry, identityOf, type BundleKind, kindOf, KINDS, type Note } from "../authoring/bundle/format.ts";
import { type Destination, planImport, planTags, type ImportStep, type TagStep } from "../authoring/bundle/plan.ts";
import { referenceNotes } from "../authoring/bundle/references.ts";
import { entryFrom, isShared } from "../authoring/bundle/stored.ts";
import { Refusal } from "../util/refusal.ts";
import { isOneOf } from "../rules/stats.ts";
import { lookupIn } from "./gather.ts";
import { loadLibrary } from "./library.ts";

/** The compendium for each kind of document. A kind that has none goes into the world. */
export type Packs = Partial<Record<BundleKind, AnyPack>>;

export interface Preview {
  steps: ImportStep[];
  tags: TagStep[];
  notes: Note[];
}

/** The system's own are left out, since an update would wipe them. */
export const openPacks = (kind: BundleKind): AnyPack[] =>
  allPacks().filter((pack) => pack.documentName === kind && !pack.locked && pack.metadata.packageType !== "system");

export function packsNamed(ids: string[]): Packs {
  const packs: Packs = {};
  for (const id of ids) {
    const pack = allPacks().find(({ collection }) => collection === id);
    const kind = pack?.documentName ?? "";
    if (!pack || !isOneOf(KINDS, kind) || packs[kind]) throw new Refusal("badPack", { id });
    if (pack.metadata.packageType === "system") throw new Refusal("systemPack", { name: pack.title });
    if (pack.locked) throw new Refusal("lockedPack", { name: pack.title });
    packs[kind] = pack;
  }
  return packs;
}

async function destination(kind: BundleKind, pack?: AnyPack): Promise<Destination> {
  const documents = pack ? await pack.getDocuments() : worldDocuments(kind);
  const ids = new Set(documents.map(({ id }) => id));
  const sources = new Map(
    documents
      .filter(({ type }) => isShared(kind, type))
      .map((document) => document.toObject() as BundleEntry)
      .map((source) => [kind === "Item" ? identityOf(source) : source._id, source]),
  );
  return {
    pack: pack?.collection,
    has: (id) => ids.has(id),
    find: (identity) => {
      const source = sources.get(kind === "Item" ? identity : identity.slice(identity.indexOf(":") + 1));
      const entry = source && entryFrom(kind, source);
      return entry && identityOf(entry) === identity ? entry : undefined;
    },
  };
}

/** What importing would do, as things stand. It writes nothing. */
export async function preview({ bundle, notes }: ParsedBundle, packs: Packs): Promise<Preview> {
  const destinations = {} as Record<BundleKind, Destination>;
  for (const kind of new Set(bundle.documents.map(kindOf))) destinations[kind] = await destination(kind, packs[kind]);
  const exists = (uuid: string): boolean => !!fromUuidSync(uuid, { strict: false });
  const plan = planImport(bundle.documents, (kind) => destinations[kind], exists);
  return {
    steps: plan.steps,
    tags: planTags(bundle.tags, SETTINGS.tags.get()),
    notes: [...referenceNotes(bundle.documents, lookupIn(await loadLibrary())), ...plan.notes, ...notes],
  };
}
