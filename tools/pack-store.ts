import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { inScratch, writeFile } from "./files.ts";

/** Reads and writes a compendium's LevelDB with Foundry's own tool, which is slow to load and so is imported on use. */

export type Stored = Record<string, unknown> & { _id: string };

export interface PackContents {
  documents: Stored[];
  folders: Stored[];
}

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
};
const EMBEDDED: Record<string, string[]> = {
  actors: ["items", "effects"],
  items: ["effects"],
  journal: ["pages"],
  tables: ["results"],
};

/** The compiler skips, without a word, a document that has no `_key`. */
function keyed(document: Stored, collections: string[], parents: string[] = []): Stored {
  const ids = [...parents, document._id];
  const copy: Stored = { ...document, _key: `!${collections.join(".")}!${ids.join(".")}` };
  for (const field of EMBEDDED[collections.at(-1) ?? ""] ?? []) {
    copy[field] = ((document[field] ?? []) as Stored[]).map((child) => keyed(child, [...collections, field], ids));
  }
  return copy;
}

export async function writePack(directory: string, type: string, { documents, folders }: PackContents): Promise<void> {
  const { compilePack } = await import("@foundryvtt/foundryvtt-cli");
  const all = [
    ...folders.map((folder) => keyed(folder, ["folders"])),
    ...documents.map((document) => keyed(document, [COLLECTIONS[type] ?? type])),
  ];
  await inScratch(async (scratch) => {
    for (const [index, document] of all.entries()) writeFile(join(scratch, `${index}.json`), JSON.stringify(document));
    mkdirSync(directory, { recursive: true });
    await compilePack(scratch, directory);
  });
}

/** Opening a LevelDB locks and rewrites it, so this opens a copy. */
export async function readPack(directory: string): Promise<PackContents> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const contents: PackContents = { documents: [], folders: [] };
  const transformEntry = (entry: Stored): false => {
    const json = JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value));
    contents[String(entry._key).startsWith("!folders!") ? "folders" : "documents"].push(JSON.parse(json) as Stored);
    return false;
  };
  await inScratch(async (scratch) => {
    cpSync(directory, join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "out"), { transformEntry });
  });
  return contents;
}

/** Whether another program, such as Foundry with a world open, holds a compiled pack. */
export async function isLocked(pack: string): Promise<boolean> {
  if (!existsSync(join(pack, "LOCK"))) return false;
  const { ClassicLevel } = await import("classic-level");
  const database = new ClassicLevel(pack, { createIfMissing: false });
  try {
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    return (error as { cause?: { code?: string } }).cause?.code === "LEVEL_LOCKED";
  }
}
