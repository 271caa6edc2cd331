import type { Data } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import { isObject, parse, ShapeError } from "../../util/shape.ts";
import { slugify } from "../../util/slug.ts";
import { checkSize, decode } from "./decode.ts";
import { brief, checking, readEntry } from "./entry.ts";
import {
  addressOf,
  type Bundle,
  type BundleEntry,
  FORMAT,
  headShape,
  identityOf,
  MAX_DOCUMENTS,
  type Note,
  type Tag,
  VERSION,
} from "./format.ts";

export interface ParsedBundle {
  bundle: Bundle;
  notes: Note[];
}

/** Owned items count too, since each is as much work as any other. */
export function checkCount(documents: unknown[]): void {
  const owned = (entry: unknown): number => (isObject(entry) && Array.isArray(entry.items) ? entry.items.length : 0);
  if (documents.reduce<number>((count, entry) => count + 1 + owned(entry), 0) > MAX_DOCUMENTS) {
    throw new Refusal("bundleTooMany", { max: MAX_DOCUMENTS });
  }
}

/** The path of the first key that was given and not read. */
function unreadKey(given: unknown, read: unknown): string | undefined {
  if (typeof given !== "object" || typeof read !== "object" || !given || !read) return undefined;
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(read, key)) return key;
    const inner = unreadKey(value, (read as Data)[key]);
    if (inner !== undefined) return `${key}.${inner}`;
  }
  return undefined;
}

function checkTwins(documents: BundleEntry[]): void {
  const seen = new Map<string, BundleEntry>();
  for (const entry of documents) {
    for (const key of [identityOf(entry), addressOf(entry)]) {
      const twin = seen.get(key);
      const field = entry._id === twin?._id ? "_id" : "system.slug";
      if (twin) throw new Refusal("bundleTwins", { name: brief(entry.name), other: brief(twin.name), field });
      seen.set(key, entry);
    }
  }
}

export const tagKey = ({ name }: Tag): string => slugify(name) || name;

function readHead(file: Data): Omit<Bundle, "documents"> {
  if (!Number.isInteger(file.version) || Number(file.version) < 1) throw new ShapeError("version", "a whole number");
  if (Number(file.version) > VERSION)
    throw new Refusal("bundleNewer", { version: Number(file.version), ours: VERSION });
  if (!Array.isArray(file.documents)) throw new ShapeError("documents", "a list");
  checkCount(file.documents);
  const { name, tags } = parse(headShape, file);
  const named = tags.map((tag) => ({ name: tag.name.trim(), text: tag.text.trim() })).filter((tag) => tag.name);
  const distinct = new Map(named.map((tag) => [tagKey(tag), tag]));
  return { format: FORMAT, version: VERSION, name: name.trim(), tags: [...distinct.values()] };
}

/** Checks a whole bundle and makes it safe, or refuses it. */
export function readBundle(input: string | Uint8Array): ParsedBundle {
  const notes: Note[] = [];
  const file = decode(input, notes);
  if (!isObject(file) || file.format !== FORMAT) throw new Refusal("bundleForeign");
  const head = checking(FORMAT, () => readHead(file));
  const documents = (file.documents as unknown[]).map((given, index) => {
    const entry = readEntry(given, index + 1, notes);
    const field = unreadKey(given, entry);
    if (field !== undefined)
      notes.push({ reason: "unknown", details: { name: brief(entry.name), field: brief(field) } });
    return entry;
  });
  checkTwins(documents);
  return { bundle: { ...head, documents }, notes };
}

/** Refuses to write what could not be read again. */
export function writeBundle(name: string, tags: Tag[], documents: BundleEntry[]): string {
  checkCount(documents);
  const bundle: Bundle = { format: FORMAT, version: VERSION, name, tags, documents };
  const json = `${JSON.stringify(bundle, null, "\t")}\n`;
  checkSize(new TextEncoder().encode(json).length);
  return json;
}
