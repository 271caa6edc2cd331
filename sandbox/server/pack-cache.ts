import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { readPack as extract } from "../../tools/pack-store.ts";
import type { Manifest, PackContents } from "../protocol.ts";

const CACHE = fileURLToPath(new URL("../../.cache/sandbox/", import.meta.url));
const loaded = new Map<string, Promise<PackContents>>();

async function readThroughCache(directory: string, stamp: string): Promise<PackContents> {
  const file = path.join(CACHE, `${createHash("sha1").update(directory).digest("hex")}.json`);
  if (fs.existsSync(file)) {
    const cached = JSON.parse(fs.readFileSync(file, "utf8")) as { stamp: string; contents: PackContents };
    if (cached.stamp === stamp) return cached.contents;
  }
  const contents = await extract(directory);
  const draft = `${file}.${randomUUID()}`;
  fs.mkdirSync(CACHE, { recursive: true });
  fs.writeFileSync(draft, JSON.stringify({ stamp, contents }));
  fs.renameSync(draft, file);
  return contents;
}

function readCachedPack(directory: string): Promise<PackContents> {
  const stamps = fs.readdirSync(directory).map((name) => {
    const { size, mtimeMs } = fs.statSync(path.join(directory, name));
    return [name, size, mtimeMs];
  });
  const stamp = JSON.stringify([directory, stamps]);
  const contents = loaded.get(stamp) ?? readThroughCache(directory, stamp);
  loaded.set(stamp, contents);
  return contents;
}

export async function readPacks(directory: string, manifest: Manifest): Promise<Record<string, PackContents>> {
  const packs = (manifest.packs ?? []).map(
    async (pack) => [pack.name, await readCachedPack(path.join(directory, pack.path))] as const,
  );
  return Object.fromEntries(await Promise.all(packs));
}
