import type { Form } from "../../src/rules/shape.ts";

export type Data = Record<string, unknown>;

/** One document as its file gives it, with every default filled in. */
export interface Source {
  id: string;
  /** The name of its class in Foundry: "Item", "Actor", "JournalEntry" or "RollTable". */
  document: string;
  /** Its sub-type; "journal" or "table" for documents that have none. */
  type: string;
  slug: string;
  name: string;
  /** Blank for a journal, which has no picture. */
  icon: string;
  sort: number;
  system: Data;
  /** An actor's. */
  items: Source[];
  prototypeToken?: Data;
  /** A journal's. */
  pages?: { name: string; text: string }[];
  /** A table's. */
  description?: string;
  results?: string[];

  pack: string;
  /** The id of its folder. */
  folder: string | null;
  file: string;
  /** Where an actor's item stands in the actor's file, such as "items.2". Blank for any other document. */
  path: string;
  /** The pack item of which an actor's item is a copy. */
  original?: Source;
  form: Form;
}

export interface Folder {
  id: string;
  pack: string;
  name: string;
  sort: number;
  color: string | null;
  parent: string | null;
}

/** Within a family no two documents share a slug. */
export const familyOf = (type: string): string => (type === "weapon" || type === "armor" ? "gear" : type);

export const findIn = (sources: readonly Source[], family: string, slug: string): Source | undefined =>
  sources.find((source) => source.slug === slug && familyOf(source.type) === family);

export const uuidOf = (system: string, { pack, document, id }: Source): string =>
  `Compendium.${system}.${pack}.${document}.${id}`;
