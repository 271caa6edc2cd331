import { existsSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "./files.ts";

export interface PackEntry {
  name: string;
  type: string;
  path: string;
  banner?: string;
}

/** The parts of system.json that the build reads. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { path: string }[];
  license?: string;
  readme?: string;
  background?: string;
  media?: { url?: string; thumbnail?: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackEntry[];
}

export function readManifest(root: string): Manifest {
  if (!existsSync(join(root, "system.json"))) {
    const packs = ["moves", "races", "themes", "gear", "charters", "jobs"].map((name) => ({
      name,
      type: "Item",
      path: `packs/${name}`,
    }));
    return { id: "darksol", version: "0", compatibility: { minimum: "13.347" }, packs };
  }
  return readJson(join(root, "system.json")) as Manifest;
}
