import type { Generation } from "./data/generation.ts";
import type { Source } from "./data/kinds.ts";
import type { Data } from "./data/objects.ts";

export interface PackManifest {
  name: string;
  label: string;
  type: string;
  path: string;
  ownership?: Record<string, string>;
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackManifest[];
  packFolders?: PackFolder[];
  socket?: boolean;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface PackContents {
  documents: Source[];
  folders: Source[];
}

export interface WorldData {
  documents: Record<string, Source[]>;
  /** JSON text by key. A user's own setting is keyed `key@userId`. */
  settings: Record<string, string>;
}

export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  parent: string | null;
  /** Whole sources, encoded differences or bare ids, according to the action. */
  entries: Source[];
  options: Data;
}

export interface Outcome extends Operation {
  userId: string;
  /** The new state of each world document that the operation wrote to or below. */
  roots: { type: string; sources: Source[] };
}

export type Request =
  | { kind: "modify"; operation: Operation }
  | { kind: "setting"; key: string; json: string; own: boolean }
  | { kind: "pack"; name: string }
  | { kind: "images" }
  | { kind: "targets"; ids: string[] }
  | { kind: "emit"; channel: string; payload: unknown; recipients?: string[] };

export interface Welcome {
  kind: "welcome";
  world: WorldData;
  active: string[];
  /** Each pack's folders and index. */
  packs: Record<string, PackContents>;
}

export type Notice =
  | Welcome
  | { kind: "modified"; outcome: Outcome }
  | { kind: "setting"; key: string; json: string; userId: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "targets"; userId: string; ids: string[] }
  | { kind: "emit"; channel: string; payload: unknown; userId: string }
  | { kind: "result"; value: unknown }
  | { kind: "refused"; message: string };

/** A notice that answers a request carries that request's number. */
export type Numbered<T> = T & { number?: number };

export interface PageData {
  generation: Generation;
  manifest: Manifest;
}

export const BUILDS: Record<Generation, number> = { 13: 351, 14: 368 };
