import { existsSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { inScratch, writeFile } from "../files.ts";
import type { Manifest } from "../manifest.ts";
import { packDocuments } from "./documents.ts";
import type { Library } from "./read.ts";

export async function compilePacks(library: Library, manifest: Manifest, out: string): Promise<void> {
  for (const pack of manifest.packs ?? []) {
    await inScratch(async (scratch) => {
      for (const [index, document] of packDocuments(pack, library, manifest).entries()) {
        writeFile(join(scratch, `${index}.json`), JSON.stringify(document));
      }
      await compilePack(scratch, join(out, pack.path));
    });
  }
}

/** Whether another program, such as Foundry with a world open, holds a compiled pack. */
export async function isLocked(pack: string): Promise<boolean> {
  if (!existsSync(join(pack, "LOCK"))) return false;
  const database = new ClassicLevel(pack, { createIfMissing: false });
  try {
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    return (error as { cause?: { code?: string } }).cause?.code === "LEVEL_LOCKED";
  }
}
