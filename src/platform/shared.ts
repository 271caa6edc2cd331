import type { BundleKind } from "../authoring/bundle/format.ts";
import type { Data } from "../util/paths.ts";

/** The members of Foundry's documents and collections that sharing uses. It treats all kinds alike; the typings do not. */

export interface AnyFolder {
  id: string;
  name: string;
  folder: AnyFolder | null;
}

export interface AnyDocument {
  id: string;
  uuid: string;
  name: string;
  type?: string;
  documentName: string;
  parent: unknown;
  folder?: AnyFolder | null;
  toObject(): Data;
  testUserPermission(user: unknown, level: string): boolean;
  createEmbeddedDocuments(name: string, data: Data[], options: object): Promise<unknown[]>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

export interface AnyPack {
  collection: string;
  title: string;
  documentName: string;
  locked: boolean;
  visible: boolean;
  metadata: { packageType: string };
  index: { contents: { _id: string; uuid: string; name: string; type?: string; folder?: string | null }[] };
  folders: { contents: AnyFolder[] };
  getDocuments(): Promise<AnyDocument[]>;
}

interface AnyClass {
  createDocuments(data: object[], options: object): Promise<unknown[]>;
  updateDocuments(changes: Data[], options: object): Promise<unknown>;
}

export const classOf = (name: BundleKind | "Folder"): AnyClass => getDocumentClass(name) as unknown as AnyClass;

export const allPacks = (): AnyPack[] => game.packs.contents as unknown as AnyPack[];

export function worldDocuments(kind: BundleKind): AnyDocument[] {
  const collections = { Item: game.items, Actor: game.actors, RollTable: game.tables, JournalEntry: game.journal };
  return collections[kind].contents as unknown as AnyDocument[];
}

export const foldersIn = (kind: BundleKind, pack?: AnyPack): AnyFolder[] =>
  pack?.folders.contents ?? (game.folders.filter(({ type }) => type === kind) as unknown as AnyFolder[]);

export const documentAt = async (uuid: string): Promise<AnyDocument | null> =>
  (await fromUuid(uuid)) as unknown as AnyDocument | null;

export const folderNames = (folder?: AnyFolder | null): string[] =>
  folder ? [...folderNames(folder.folder), folder.name] : [];
