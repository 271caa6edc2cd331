import { type AnyDocument, documentAt, folderNames } from "../platform/shared.ts";
import { checkCount } from "../rules/bundle/file.ts";
import { addressOf, type Entry, identityOf, type Kind, type Note, slugOf } from "../rules/bundle/format.ts";
import { isShipped, linksIn, relink } from "../rules/bundle/links.ts";
import { type Lookup, referenceNotes, referencesOf } from "../rules/bundle/references.ts";
import { entryFrom, isShared } from "../rules/bundle/stored.ts";
import { isEqual } from "../rules/ledger/paths.ts";
import { stableId } from "../rules/slug.ts";
import { copyOf } from "./copies.ts";
import { library, type Shelves } from "./shelves.ts";

export interface Gathered {
  documents: Entry[];
  /** Those that were not chosen, but that the chosen ones refer to. */
  referred: Entry[];
  notes: Note[];
}

export const lookupIn =
  (shelves: Shelves): Lookup =>
  (family, slug) => {
    const found = shelves.find(family, slug);
    return found && ({ ...copyOf(found), _id: found.id, folder: [], sort: 0 } as Entry);
  };

const mayShare = (document: AnyDocument): boolean =>
  isShared(document.documentName, document.type) && document.testUserPermission(game.user, "OBSERVER");

function entryOf(document: AnyDocument, notes: Note[]): Entry {
  const entry = entryFrom(document.documentName as Kind, document.toObject(), folderNames(document.folder), notes);
  if (!entry.system || document.documentName !== "Item") return entry;
  if (document.parent) entry.system.grantedBy = "";
  return { ...entry, _id: stableId(entry.type, slugOf(entry)) };
}

/** The UUIDs of what a document names, and of the moves that name a theme or race as their own. */
function wantedBy(entry: Entry, shelves: Shelves): string[] {
  const named = referencesOf(entry).flatMap(({ families, slug }) =>
    families.flatMap((family) => shelves.find(family, slug) ?? []),
  );
  const hasMoves = entry.type === "theme" || entry.type === "race";
  const own = hasMoves ? shelves.all("move").filter(({ owner }) => owner === slugOf(entry)) : [];
  return [...[...named, ...own].map(({ uuid }) => uuid), ...linksIn(entry)];
}

/** The chosen documents and all that they refer to, except for what ships with the system. */
export async function gather(chosen: AnyDocument[]): Promise<Gathered> {
  checkCount(chosen);
  const shelves = await library();
  const notes: Note[] = [];
  const entries = new Map<string, Entry>();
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
    const { type, system } = document.toObject() as Entry;
    inPlay.add(shelves.find(type as "move", String(system?.slug))?.uuid ?? "");
  }
  const shadowed = (document: AnyDocument): number => Number(!inPlay.has(document.uuid));
  for (const document of chosen.toSorted((a, b) => shadowed(a) - shadowed(b))) {
    if (mayShare(document)) add(document);
    else notes.push({ reason: "notShared", details: { name: document.name } });
  }

  const count = entries.size;
  const seen = new Set(chosen.map(({ uuid }) => uuid));
  for (const entry of entries.values()) {
    for (const uuid of wantedBy(entry, shelves)) {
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
    notes: [...notes, ...referenceNotes(documents, lookupIn(shelves))],
  };
}
