import { FolderPlanner, PACK_DEPTH } from "../../src/authoring/bundle/folders.ts";
import { type BundleEntry, type BundleKind, EMBEDDED, kindOf, KINDS } from "../../src/authoring/bundle/format.ts";
import { sourceFrom } from "../../src/authoring/bundle/source.ts";
import { type Manifest, oldestBuild } from "../manifest.ts";
import type { PackContents, Stored } from "../pack-store.ts";

/** Players need items to make characters. The rest may hold the GM's secrets. */
export const PACKS: Record<BundleKind, { name: string; label: string; players: string }> = {
  Item: { name: "items", label: "Items", players: "OBSERVER" },
  Actor: { name: "actors", label: "Actors", players: "NONE" },
  RollTable: { name: "tables", label: "Tables", players: "NONE" },
  JournalEntry: { name: "journals", label: "Journals", players: "NONE" },
};

/** The contents of each pack that has any, as Foundry stores them. */
export function modulePacks(entries: BundleEntry[], system: Manifest): (PackContents & { kind: BundleKind })[] {
  const _stats = { coreVersion: oldestBuild(system), systemId: system.id, systemVersion: system.version };
  const stamped = (source: object): Stored => ({ ...(source as Stored), flags: {}, _stats });
  const packs = KINDS.map((kind) => {
    const planner = new FolderPlanner(kind, PACK_DEPTH);
    const key = EMBEDDED[kind]?.key;
    const documents = entries
      .filter((entry) => kindOf(entry) === kind)
      .map((entry) => sourceFrom(entry, planner.idOf(entry.folder)))
      .map((source) => stamped({ ...source, ...(key && { [key]: (source[key] as object[]).map(stamped) }) }));
    return { kind, documents, folders: planner.missing.map(stamped) };
  });
  return packs.filter(({ documents }) => documents.length);
}
