import { type Data, isEqual } from "../util/paths.ts";
import { isObject } from "../util/shape.ts";
import { deletion } from "./generation.ts";

export type GameActor = Actor.Implementation;
export type GameItem = Item.Implementation;
export type Message = ChatMessage.Implementation;
export type GameUser = User.Implementation;
export type Stored = GameActor | GameItem | Message;

/** The typings cannot follow data built from our shapes, so every write passes through these few casts. */
export async function update(document: Stored | GameUser, changes: object): Promise<void> {
  await (document as unknown as { update(changes: object): Promise<unknown> }).update(changes);
}

export async function createItems(actor: GameActor, items: object[], keepId = false): Promise<GameItem[]> {
  if (!items.length) return [];
  return (await actor.createEmbeddedDocuments("Item", items as Item.CreateData[], { keepId })) ?? [];
}

export async function deleteItems(actor: GameActor, ids: string[]): Promise<void> {
  const owned = ids.filter((id) => actor.items.has(id));
  if (owned.length) await actor.deleteEmbeddedDocuments("Item", owned);
}

/** The document's `system` as it is stored. It must not be changed in place. */
export const storedSystem = (document: Stored): Data => document._source.system as Data;

/** The update that turns one state into another, removing the keys that have gone. */
export function difference(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, now] = [before[key], after[key]];
    if (isEqual(was, now)) continue;
    if (now === undefined) Object.assign(changes, deletion(key));
    else changes[key] = isObject(was) && isObject(now) ? difference(was, now) : now;
  }
  return changes;
}

/** Saves only what the edit changes, so that other users' changes to other values survive. */
export async function editSystem<T extends object>(document: Stored, edit: (system: T) => void): Promise<void> {
  const before = storedSystem(document);
  const after = structuredClone(before);
  edit(after as T);
  const system = difference(before, after);
  if (Object.keys(system).length) await update(document, { system });
}

/** An actor or an owned item in this world. Cards never point into a compendium. */
export function resolve(uuid: string): GameActor | GameItem | undefined {
  if (!uuid || uuid.startsWith("Compendium.")) return undefined;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return found instanceof Actor || found instanceof Item ? (found as GameActor | GameItem) : undefined;
}

export function actorAt(uuid: string): GameActor | undefined {
  const found = resolve(uuid);
  return found instanceof Actor ? found : undefined;
}

export const newId = (): string => foundry.utils.randomID();
