import { type Data, isEqual } from "../../util/paths.ts";
import { isObject } from "../../util/shape.ts";
import { stableId } from "../../util/slug.ts";
import { brief } from "./entry.ts";
import { tagKey } from "./file.ts";
import {
  addressOf,
  type BundleEntry,
  identityOf,
  type BundleKind,
  kindOf,
  type Note,
  type EmbeddedEntry,
  type Tag,
} from "./format.ts";
import { relink } from "./links.ts";
import { stated } from "./stored.ts";

export const STATUSES = ["new", "changed", "same"] as const;
export type Status = (typeof STATUSES)[number];

/** Where documents of one kind go. */
export interface Destination {
  /** The id of a compendium, or nothing for the world. */
  pack?: string;
  /** Whether any document there has this id. */
  has(id: string): boolean;
  /** The document there with this identity. */
  find(identity: string): BundleEntry | undefined;
}

export interface ImportStep {
  /** The document's identity in the bundle. */
  key: string;
  /** With the id and the links that it will have. */
  entry: BundleEntry;
  present?: BundleEntry;
  status: Status;
  /** The fields that differ. */
  fields: string[];
}

export interface TagStep {
  key: string;
  tag: Tag;
  status: Status;
}

/** Whether all that `wanted` says is so already. */
export function agrees(wanted: unknown, present: unknown): boolean {
  if (!isObject(wanted) || !isObject(present)) return isEqual(wanted, present);
  return Object.entries(wanted).every(([key, value]) => (key === "system" ? isEqual : agrees)(value, present[key]));
}

function sameParts(wanted: EmbeddedEntry[], present: EmbeddedEntry[]): boolean {
  const byId = new Map(present.map((part) => [part._id, part]));
  return wanted.length === present.length && wanted.every((part) => agrees(part, byId.get(part._id)));
}

/** How a GM has filed a document is their own affair. */
function differences(entry: BundleEntry, present: BundleEntry): string[] {
  const { folder: _folder, sort: _sort, system = {}, ...own } = stated(entry);
  const differs = ([key, value]: [string, unknown]): boolean =>
    Array.isArray(value)
      ? !sameParts(value as EmbeddedEntry[], present[key] as EmbeddedEntry[])
      : !agrees(value, present[key]);
  return [
    ...Object.entries(own).filter(differs),
    ...Object.entries(system as Data).filter(([key, value]) => !isEqual(value, present.system?.[key])),
  ].map(([key]) => key);
}

/** The same document, if it is there. Otherwise an id that is free, and that the next import would choose again. */
function placeFor(
  entry: BundleEntry,
  destination: Destination,
  claimed: Set<string>,
): { id: string; present?: BundleEntry } {
  for (let id = entry._id; ; id = stableId(id)) {
    const present = destination.find(identityOf({ ...entry, _id: id }));
    if (present) return { id: present._id, present };
    if (!destination.has(id) && !claimed.has(id)) return { id };
  }
}

/** What importing would do to each document. `exists` answers for a link that leads out of the bundle. */
export function planImport(
  documents: BundleEntry[],
  destinationOf: (kind: BundleKind) => Destination,
  exists: (uuid: string) => boolean,
): { steps: ImportStep[]; notes: Note[] } {
  const addresses = new Map<string, string>();
  const claimed = new Set<string>();
  const placed = documents.map((given) => {
    const destination = destinationOf(kindOf(given));
    const { id, present } = placeFor(given, destination, claimed);
    const entry = { ...structuredClone(given), _id: id };
    claimed.add(id);
    addresses.set(addressOf(given), `${destination.pack ? `Compendium.${destination.pack}.` : ""}${addressOf(entry)}`);
    return { key: identityOf(given), entry, present };
  });

  const notes: Note[] = [];
  const steps = placed.map(({ key, entry, present }): ImportStep => {
    relink(entry, (uuid, field) => {
      const target = addresses.get(uuid) ?? (exists(uuid) ? uuid : undefined);
      if (!target) notes.push({ reason: "deadLink", details: { name: brief(entry.name), field } });
      return target;
    });
    // A following keeps the leader that it has found in this world.
    if (entry.system?.leader === "" && present) entry.system.leader = present.system?.leader;
    const fields = present ? differences(entry, present) : [];
    return { key, entry, present, fields, status: !present ? "new" : fields.length ? "changed" : "same" };
  });
  return { steps, notes };
}

export function planTags(tags: Tag[], present: Tag[]): TagStep[] {
  const meanings = new Map(present.map((tag) => [tagKey(tag), tag.text]));
  return tags.map((tag) => {
    const meaning = meanings.get(tagKey(tag));
    const status = meaning === undefined ? "new" : meaning === tag.text ? "same" : "changed";
    return { key: `tag:${tagKey(tag)}`, tag, status };
  });
}

/** Later tags take the place of earlier ones with the same name. */
export const mergeTags = (tags: Tag[]): Tag[] => [...new Map(tags.map((tag) => [tagKey(tag), tag])).values()];
