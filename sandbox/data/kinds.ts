import { applyChanges } from "./changes.ts";
import { type Data, deepClone, isPlain } from "./objects.ts";

export type Source = Data & { _id: string };

/** The property of `game` that holds each type of world document. */
export const WORLD_COLLECTIONS: Record<string, string> = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
};

/** For each type of parent, the field that holds each type of embedded document. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export function listAt(owner: Data, key: string): Source[] {
  return (owner[key] ??= []) as Source[];
}

export function upsert(list: Source[], entry: Source): void {
  const index = list.findIndex((old) => old._id === entry._id);
  list[index < 0 ? list.length : index] = entry;
}

/** An unlinked token's actor: its base actor, overlaid with the token's delta. */
export function syntheticSource(base: Data, delta: unknown): Source {
  const { items: _items, effects: _effects, _id, ...own } = isPlain(delta) ? delta : {};
  const changes = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== null));
  const source = applyChanges(deepClone(base), changes);
  for (const key of ["items", "effects"]) {
    const list = listAt(source, key);
    for (const entry of isPlain(delta) ? ((delta[key] ?? []) as Source[]) : []) upsert(list, deepClone(entry));
    source[key] = list.filter((entry) => !entry._tombstone);
  }
  return source as Source;
}
