import { type AnyDocument, documentAt, folderNames } from "../platform/shared.ts";
import { checkCount } from "../authoring/bundle/file.ts";
import {
  addressOf,
  type BundleEntry,
  identityOf,
  type BundleKind,
  type Note,
  slugOf,
} from "../authoring/bundle/format.ts";
import { isShipped, linksIn, relink } from "../authoring/bundle/links.ts";
import { type Lookup, referenceNotes, referencesOf } from "../authoring/bundle/references.ts";
import { entryFrom, isShared } from "../authoring/bundle/stored.ts";
import { isEqual } from "../util/paths.ts";
import { stableId } from "../util/slug.ts";
import { copyOf } from "./copies.ts";
import { loadLibrary, type Library } from "./library.ts";

export interface Gathered {
  documents: BundleEntry[];
  /** Those that were not chosen, but that the chosen ones refer to. */
  referred: BundleEntry[];
  notes: Note[];
}

export const lookupIn =
  (library: Library): Lookup =>
  (family, slug) => {
    const found = library.find(family, slug);
    return found && ({ ...copyOf(found), _id: found.id, folder: [], sort: 0 } as BundleEntry);
  };

const mayShare = (document: AnyDocument): boolean =>
  isShared(document.documentName, document.type) && document.testUserPermission(game.user, "OBSERVER");

function entryOf(document: AnyDocument, notes: Note[]): BundleEntry {
  const entry = entryFrom(
    document.documentName as BundleKind,
    document.toObject(),
    folderNames(document.folder),
    notes,
  );
  if (!entry.system || document.documentName !== "Item") return entry;
  if (document.parent) entry.system.grantedBy = "";
  return { ...entry, _id: stableId(entry.type, slugOf(entry)) };
}

/** The UUIDs of what a document names, and of the moves that name a theme or race as their own. */
function wantedBy(entry: BundleEntry, library: Library): string[] {
  const named = referencesOf(entry).flatMap(({ families, slug }) =>
    families.flatMap((family) => library.find(family, slug) ?? []),
  );
  const hasMoves = entry.type === "theme" || entry.type === "race";
  const own = hasMoves ? library.all("move").filter(({ owner }) => owner === slugOf(entry)) : [];
  return [...[...named, ...own].map(({ uuid }) => uuid), ...linksIn(entry)];
}

/** The chosen documents and all that they refer to, except for what ships with the system. */
export async function gather(chosen: AnyDocument[]): Promise<Gathered> {
  checkCount(chosen);
  const library = await loadLibrary();
  const notes: Note[] = [];
  const entries = new Map<string, BundleEntry>();
  const addresses = new Map<string, string>();
  const add = (document: AnyDocument): void => {
    const entry = entryOf(document, notes);
    const twin = entries.get(identityOf(entry));
    if (!twin) entries.set(identityOf(entry), entry);
    else if (!isEqual(twin, { ...entry, folder: twin.folder, sort: twin.sort }))
      notes.push({ reason: "twin", details: { name: entry.name } });
    if (!isShipped(document.uuid)) addresses.set(document.uuid, addressOf(entry));
  };

  // Of two items with one slug, the one that the table plays with is taken.
  const inPlay = new Set<string>();
  for (const document of chosen) {
    if (document.documentName !== "Item" || !mayShare(document)) continue;
    const { type, system } = document.toObject() as BundleEntry;
    inPlay.add(library.find(type as "move", String(system?.slug))?.uuid ?? "");
  }
  const shadowed = (document: AnyDocument): number => Number(!inPlay.has(document.uuid));
  for (const document of chosen.toSorted((a, b) => shadowed(a) - shadowed(b))) {
    if (mayShare(document)) add(document);
    else notes.push({ reason: "notShared", details: { name: document.name } });
  }

  const count = entries.size;
  const seen = new Set(chosen.map(({ uuid }) => uuid));
  for (const entry of entries.values()) {
    for (const uuid of wantedBy(entry, library)) {
      if (seen.has(uuid) || isShipped(uuid)) continue;
      seen.add(uuid);
      const found = await documentAt(uuid);
      if (found && mayShare(found)) add(found);
      else
        notes.push({
          reason: found ? "leftBehind" : "brokenLink",
          details: { name: entry.name, other: found?.name ?? "" },
        });
    }
  }

  const documents = [...entries.values()];
  for (const entry of documents) relink(entry, (uuid) => addresses.get(uuid) ?? uuid);
  return {
    documents,
    referred: documents.slice(count),
    notes: [...notes, ...referenceNotes(documents, lookupIn(library))],
  };
}
