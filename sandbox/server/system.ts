import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { readPack as extract } from "../../tools/pack-store.ts";
import type { Manifest, PackContents } from "../protocol.ts";

const CACHE = fileURLToPath(new URL("../../.cache/sandbox/", import.meta.url));
const loaded = new Map<string, Promise<PackContents>>();

/** Reads the manifest and, like Foundry, refuses a package that lacks a file that it lists. */
export function readManifest(directory: string, kind: "system" | "module" = "system"): Manifest {
  const file = path.join(directory, `${kind}.json`);
  if (!fs.existsSync(file)) throw new Error(`There is no ${kind}.json in ${directory}. Build the ${kind} first.`);
  let manifest: Manifest;
  try {
    manifest = JSON.parse(fs.readFileSync(file, "utf8")) as Manifest;
  } catch (error) {
    throw new Error(`${file} is not valid JSON: ${(error as Error).message}`, { cause: error });
  }
  if (!/^[a-z0-9_-]+$/.test(manifest.id ?? "")) throw new Error(`${file} needs a lower-case id.`);
  const listed = [
    ...(manifest.esmodules ?? []),
    ...(manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src)),
    ...[...(manifest.languages ?? []), ...((kind === "system" && manifest.packs) || [])].map((entry) => entry.path),
  ];
  const missing = listed.filter((entry) => !fs.existsSync(path.join(directory, entry)));
  if (missing.length) throw new Error(`${file} lists files that do not exist: ${missing.join(", ")}.`);
  return manifest;
}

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

function readPack(directory: string): Promise<PackContents> {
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
    async (pack) => [pack.name, await readPack(path.join(directory, pack.path))] as const,
  );
  return Object.fromEntries(await Promise.all(packs));
}

export function listImages(directory: string, manifest: Manifest): string[] {
  return fs
    .readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(svg|png|webp|jpe?g)$/i.test(name))
    .map((name) => `systems/${manifest.id}/${name.replaceAll(path.sep, "/")}`)
    .toSorted();
}
