import { type Data, diff } from "../util/paths.ts";
import { deletion } from "./generation.ts";
import { SYSTEM_ID } from "./system.ts";

export type GameActor = Actor.Implementation;
export type GameItem = Item.Implementation;
export type Message = ChatMessage.Implementation;
export type GameUser = User.Implementation;
export type Stored = GameActor | GameItem | Message;

/** The typings cannot follow data built from our shapes, so every write passes through these few casts. */
export async function update(document: Stored | GameUser, changes: object): Promise<void> {
  await (document as unknown as { update(changes: object): Promise<unknown> }).update(changes);
}

/** An item keeps its `_id`, if it has one. */
export async function createItems(actor: GameActor, items: object[]): Promise<GameItem[]> {
  if (!items.length) return [];
  const keepId = items.some((item) => "_id" in item);
  return (await actor.createEmbeddedDocuments("Item", items as Item.CreateData[], { keepId })) ?? [];
}

export async function deleteItems(actor: GameActor, ids: string[]): Promise<void> {
  const owned = ids.filter((id) => actor.items.has(id));
  if (owned.length) await actor.deleteEmbeddedDocuments("Item", owned);
}

/** The document's `system` as it is stored. It must not be changed in place. */
export const storedSystem = (document: Stored): Data => document._source.system as Data;

/** This system's flags as they are stored. They must not be changed in place. */
export const storedFlags = ({ _source }: { _source: { flags: object } }): Data =>
  ((_source.flags as Data)[SYSTEM_ID] ?? {}) as Data;

/** The update that turns one state into another, removing the keys that have gone. */
export const difference = (before: Data, after: Data): Data => diff(before, after, deletion);

/** Gives nothing if a module vetoes it. */
export async function createDocument<K extends "Actor" | "ChatMessage">(
  name: K,
  data: Data,
): Promise<{ Actor: GameActor; ChatMessage: Message }[K] | undefined> {
  const type = getDocumentClass(name) as unknown as { create(data: Data, options: Data): Promise<undefined> };
  return type.create(data, { keepId: "_id" in data });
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

/** Foundry finds a compendium's documents only asynchronously, so the actors that are in use are kept here. */
const packedActors = new Map<string, GameActor>();

export function keepIfPacked(actor: GameActor): GameActor {
  if (actor.pack) packedActors.set(actor.uuid, actor);
  return actor;
}

/** As `resolve`, but it also finds an actor that was given to `keepIfPacked`, and that actor's items. */
export function resolveLoaded(uuid: string): GameActor | GameItem | undefined {
  const [actorUuid = "", itemId] = uuid.split(".Item.");
  const actor = packedActors.get(actorUuid);
  return (itemId ? actor?.items.get(itemId) : actor) ?? resolve(uuid);
}

export const newId = (): string => foundry.utils.randomID();

export const uuidsOf = (documents: readonly { uuid: string }[]): string[] => documents.map(({ uuid }) => uuid);
