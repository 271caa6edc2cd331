import fs from "node:fs";
import path from "node:path";
import { refuseOptions } from "../data/strict.ts";
import type { Manifest } from "../protocol.ts";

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
  if (kind === "system") refuseOptions(file, manifest, ["scripts"]);
  for (const [type, config] of Object.values(manifest.documentTypes ?? {}).flatMap((types) => Object.entries(types)))
    refuseOptions(`the type "${type}" in ${file}`, config, ["gmOnlyFields", "filePathFields"]);
  const listed = [
    ...(manifest.esmodules ?? []),
    ...(manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src)),
    ...[...(manifest.languages ?? []), ...((kind === "system" && manifest.packs) || [])].map((entry) => entry.path),
  ];
  const missing = listed.filter((entry) => !fs.existsSync(path.join(directory, entry)));
  if (missing.length) throw new Error(`${file} lists files that do not exist: ${missing.join(", ")}.`);
  return manifest;
}

export interface InstalledModule {
  directory: string;
  manifest: Manifest;
}

/** Refuses a module that Foundry would not offer: one in a misnamed folder, or for another system. */
export function readModule(given: string, system: Manifest): InstalledModule {
  const directory = path.resolve(given);
  const manifest = readManifest(directory, "module");
  if (path.basename(directory) !== manifest.id)
    throw new Error(`The folder ${directory} must be named ${manifest.id}, after the module's id.`);
  const systems = [
    ...(manifest.packs ?? []).flatMap((pack) => pack.system ?? []),
    ...(manifest.relationships?.systems ?? []).map(({ id }) => id),
  ];
  if (systems.length && !systems.includes(system.id))
    throw new Error(`The module ${manifest.id} is for ${systems[0]}, not for ${system.id}.`);
  return { directory, manifest };
}
