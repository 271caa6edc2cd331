import { type Data, diff, valueAt } from "../util/paths.ts";
import { must } from "../util/refusal.ts";
import { type AnyDocument, classOf } from "./any-document.ts";
import type { ChatLog } from "./chat-log.ts";
import { deletion } from "./generation.ts";
import { SYSTEM_ID } from "./system.ts";

export type GameActor = Actor.Implementation;
export type GameItem = Item.Implementation;
export type GameEffect = ActiveEffect.Implementation;
export type Message = ChatMessage.Implementation;
export type GameUser = User.Implementation;
/** A document that has one of our data models. */
export type GameDocument = GameActor | GameItem | Message;

export const isActor = (value: unknown): value is GameActor => value instanceof Actor;
export const isItem = (value: unknown): value is GameItem => value instanceof Item;

/** An actor's Active Effects with those of its items, or an item's own. */
export const activeEffectsOn = (document: GameActor | GameItem): GameEffect[] =>
  isActor(document) ? [...document.allApplicableEffects()] : document.effects.contents;

/** The actor that has an Active Effect, itself or on an item. */
export const bearerOf = ({ parent }: GameEffect): GameActor | null => (isItem(parent) ? parent.actor : parent);

/**
 * For changes that are built as plain data or have dotted paths, which the typings do not accept. It returns false
 * if Foundry skipped the update.
 */
export async function update(document: foundry.abstract.Document.Any, changes: Data, options?: Data): Promise<boolean> {
  return !!(await (document as unknown as AnyDocument).update(changes, options));
}

/** The options of a write that the ledger has made itself, and so need not be told of. Foundry adds to them. */
export const byLedger = (): Data => ({ [SYSTEM_ID]: { byLedger: true } });
export const isByLedger = (options: object): boolean => !!valueAt(options as Data, `${SYSTEM_ID}.byLedger`);

/** An item keeps its `_id`, if it has one. */
export async function createItems(actor: GameActor, items: object[], options?: Data): Promise<GameItem[]> {
  if (!items.length) return [];
  const keepId = items.some((item) => "_id" in item);
  return (await actor.createEmbeddedDocuments("Item", items as Item.CreateData[], { ...options, keepId })) ?? [];
}

export async function deleteItems(actor: GameActor, ids: string[], options?: Data): Promise<void> {
  const owned = ids.filter((id) => actor.items.has(id));
  if (owned.length) await actor.deleteEmbeddedDocuments("Item", owned, options);
}

/** The document's `system` as it is stored. It must not be changed in place. */
export const storedSystem = (document: GameDocument): Data => document._source.system as Data;

/** This system's flags as they are stored. They must not be changed in place. */
export const storedFlags = ({ _source }: { _source: { flags: object } }): Data =>
  ((_source.flags as Data)[SYSTEM_ID] ?? {}) as Data;

/** The update that turns one state into another, removing the keys that have gone. */
export const difference = (before: Data, after: Data): Data => diff(before, after, deletion);

/** It keeps the data's `_id`, if there is one. Returns undefined if a module vetoes it. */
export async function createDocument<K extends "Actor" | "Item" | "ChatMessage" | "Scene" | "Combat">(
  name: K,
  data: Data,
): Promise<foundry.abstract.Document.ImplementationFor<K> | undefined> {
  const created = await classOf(name).create(data, { keepId: "_id" in data });
  return created as foundry.abstract.Document.ImplementationFor<K> | undefined;
}

/** Saves only what the edit changes, so that other users' changes survive. An actor is edited with `editActor`. */
export async function editSystem<T extends object>(document: GameItem, edit: (system: T) => void): Promise<void> {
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
  return isActor(found) || isItem(found) ? found : undefined;
}

export function actorAt(uuid: string): GameActor | undefined {
  const found = resolve(uuid);
  return found instanceof Actor ? found : undefined;
}

/** The world's actors, and those of its unlinked tokens. */
export const allActors = (): GameActor[] => [
  ...game.actors,
  ...game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap(({ actor }) => (actor?.isToken ? actor : [])),
  ),
];

/** For an actor that a user has just pointed at. It refuses if the actor is gone. */
export const requireActor = (uuid: string): GameActor => must(actorAt(uuid), uuid ? "targetGone" : "needsTarget");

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

/** An item anywhere, if this client has it. */
export function loadedItem(uuid: string): GameItem | undefined {
  const found: unknown = uuid && (resolveLoaded(uuid) ?? fromUuidSync(uuid, { strict: false }));
  return isItem(found) ? found : undefined;
}

/** The sub-type of a dragged document. A compendium's index is enough to give it without waiting. */
export const subTypeAt = (uuid: string): string | undefined =>
  (fromUuidSync(uuid, { strict: false }) as { type?: string } | null)?.type;

/** Renders a message again, in the chat log and where it is popped out. */
export function renderMessage(message: Message): void {
  const log = ui.chat as InstanceType<typeof ChatLog>;
  // The log holds only its latest messages, and would insert an older one out of order.
  if (message.logged) void log.updateMessage(message);
  message.render(false);
}

export const newId = (): string => foundry.utils.randomID();

export const uuidsOf = (documents: readonly { uuid: string }[]): string[] => documents.map(({ uuid }) => uuid);
