import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import type { Data } from "../../util/paths.ts";
import { isObject } from "../../util/shape.ts";
import { isOneOf } from "../../rules/stats.ts";
import { readEntry } from "./entry.ts";
import {
  ACTOR_FIELDS,
  type BundleEntry,
  type BundleKind,
  kindOf,
  type Note,
  PAGE_TYPES,
  type EmbeddedEntry,
  PARTS,
} from "./format.ts";

/** Between a bundle's documents and what Foundry stores. */

const UNTYPED: Partial<Record<BundleKind, string>> = { RollTable: "table", JournalEntry: "journal" };

/** Characters are not, nor are the types that modules add. */
export function isShared(kind: string, type: unknown): boolean {
  if (kind === "JournalEntryPage") return isOneOf(PAGE_TYPES, String(type));
  if (kind === "Item" || kind === "Actor")
    return Object.hasOwn(kind === "Item" ? ITEM_FIELDS : ACTOR_FIELDS, String(type));
  return kind === "TableResult" || kind in UNTYPED;
}

/** Outside `system`, null means that nothing is said, and Foundry's default or the present value stands. */
export function stated(data: Data): Data {
  const inner = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(inner) : isObject(value) ? stated(value) : value;
  const said = Object.entries(data).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(said.map(([key, value]) => [key, key === "system" ? value : inner(value)]));
}

/** Ownership, flags and their receipts, effects and timestamps are no part of the shape, and so stay behind. */
export function entryFrom(kind: BundleKind, source: Data, folder: string[] = [], notes: Note[] = []): BundleEntry {
  const given: Data = { ...stated(source), type: UNTYPED[kind] ?? source.type, folder };
  const parts = PARTS[kind];
  if (parts) {
    given[parts.key] = ((given[parts.key] ?? []) as EmbeddedEntry[]).filter(({ type, name }) => {
      if (!isShared(parts.name, type)) notes.push({ reason: "notShared", details: { name } });
      return isShared(parts.name, type);
    });
  }
  return readEntry(given, 1, notes);
}

export function sourceFrom(entry: BundleEntry, folder: string | null): Data {
  const { type, ...source } = stated(entry);
  return { ...source, ...(!UNTYPED[kindOf(entry)] && { type }), folder };
}
