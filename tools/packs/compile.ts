import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { inScratch, writeFile } from "../files.ts";
import type { Manifest } from "../manifest.ts";
import { packDocuments } from "./documents.ts";
import type { PackSources } from "./read.ts";

export async function compilePacks(library: PackSources, manifest: Manifest, out: string): Promise<void> {
  for (const pack of manifest.packs ?? []) {
    await inScratch(async (scratch) => {
      for (const [index, document] of packDocuments(pack, library, manifest).entries()) {
        writeFile(join(scratch, `${index}.json`), JSON.stringify(document));
      }
      await compilePack(scratch, join(out, pack.path));
    });
  }
}
