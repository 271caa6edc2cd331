import { build } from "esbuild";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Manifest } from "../protocol.ts";

export interface ServedFile {
  type: string;
  body: string | Uint8Array;
}

const SANDBOX = fileURLToPath(new URL("..", import.meta.url));
const FONT_AWESOME = path.dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));

const MIME_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Stand-ins for the core icons that documents take by default. */
const CORE_ICONS: Record<string, string> = {
  "mystery-man": "user",
  "item-bag": "suitcase",
  "dice-target": "bullseye",
  "d20-grey": "dice-d20",
  "d20-black": "dice-d20",
  d20: "dice-d20",
  aura: "sun",
  book: "book",
  skull: "skull",
  blind: "eye-slash",
  unconscious: "bed",
};

let bundles: Promise<Map<string, ServedFile>> | undefined;

/** The page's script and stylesheet, built once in each process. */
export function clientFiles(): Promise<Map<string, ServedFile>> {
  bundles ??= build({
    entryPoints: { client: path.join(SANDBOX, "client/main.ts"), core: path.join(SANDBOX, "styles/core.css") },
    alias: { handlebars: "handlebars/dist/handlebars.min.js" },
    absWorkingDir: SANDBOX,
    outdir: "sandbox",
    bundle: true,
    write: false,
    keepNames: true,
    format: "esm",
    target: "es2023",
  }).then(({ outputFiles }) => {
    const served = outputFiles.map((file): [string, ServedFile] => [
      `/sandbox/${path.basename(file.path)}`,
      { type: MIME_TYPES[path.extname(file.path)] ?? "", body: file.contents },
    ]);
    return new Map(served);
  });
  return bundles;
}

export function fileIn(directory: string, name: string): ServedFile | undefined {
  const file = path.join(directory, name);
  if (!file.startsWith(directory + path.sep) || !fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    return undefined;
  return {
    type: MIME_TYPES[path.extname(file).toLowerCase()] ?? "text/plain; charset=utf-8",
    body: fs.readFileSync(file),
  };
}

export async function coreFile(address: string): Promise<ServedFile | undefined> {
  if (address.startsWith("/fontawesome/")) return fileIn(FONT_AWESOME, address.slice("/fontawesome/".length));
  const icon = CORE_ICONS[/^\/icons\/svg\/(.+)\.svg$/.exec(address)?.[1] ?? ""];
  if (!icon) return (await clientFiles()).get(address);
  const svg = fs.readFileSync(path.join(FONT_AWESOME, `svgs/solid/${icon}.svg`), "utf8");
  return { type: "image/svg+xml", body: svg.replace("<svg ", '<svg fill="#9a9082" ') };
}

export function listImages(directory: string, manifest: Manifest): string[] {
  return fs
    .readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(svg|png|webp|jpe?g)$/i.test(name))
    .map((name) => `systems/${manifest.id}/${name.replaceAll(path.sep, "/")}`)
    .toSorted();
}
