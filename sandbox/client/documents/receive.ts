import { decodeChanges } from "../../data/changes.ts";
import { EMBEDDED } from "../../data/kinds.ts";
import { splitUuid } from "../../data/uuid.ts";
import type { Outcome } from "../../protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { childOf, fromUuidSync } from "../core/lookup.ts";
import { game, ui, worldChanged } from "../core/state.ts";
import type { Document } from "./document.ts";
import type { CompendiumCollection } from "./pack.ts";

function logErrors(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    console.error(error);
  }
}

function storeInPack(pack: CompendiumCollection, { action, type, parent, entries, roots }: Outcome): void {
  if (action === "delete" && !parent) for (const { _id } of entries) pack._remove(type, _id);
  for (const source of roots.sources) pack._receive(roots.type, source);
}

/** Returns null for a parent in a compendium that this client has not loaded. */
function parentOf({ parent, pack }: Outcome): Document | null {
  if (!parent || !pack) return parent ? (fromUuidSync(parent) as Document | null) : null;
  const steps = splitUuid(parent)?.steps ?? [];
  const [top, ...below] = steps;
  const root = top && childOf(null, ...top, pack);
  return below.reduce((above, step) => above && childOf(above, ...step), root) ?? null;
}

function storeInWorld({ action, type, parent, entries, roots }: Outcome): void {
  const collection = game.collections.get(roots.type);
  if (action === "delete" && !parent) for (const { _id } of entries) collection?.delete(_id);
  for (const source of roots.sources) collection?._receive(source);
  if (roots.type !== "Actor") return;
  const ids = (type === "Actor" ? entries : roots.sources).map(({ _id }) => _id);
  for (const scene of game.scenes)
    for (const token of scene.tokens) if (ids.includes(token.actorId ?? "")) token._onUpdateBaseActor();
}

/** The `renderUpdateKeys` of Foundry's directories. */
const DIRECTORY_KEYS = ["name", "img", "ownership", "sort", "folder"];

function affectsDirectory({ action, type, entries }: Outcome): boolean {
  if (action !== "update" || !["Actor", "Item"].includes(type)) return true;
  return entries.some((entry) => Object.keys(entry).some((key) => DIRECTORY_KEYS.includes(key.replace(/^==/, ""))));
}

/** Applies what the server did, on every client, and runs the callbacks and hooks that follow. */
export function receiveOutcome(outcome: Outcome): Document[] {
  const { action, type, entries, userId } = outcome;
  const [parent, pack] = [parentOf(outcome), game.packs.get(outcome.pack ?? "")];
  const options = { ...outcome.options, action, parent, pack: outcome.pack ?? null };
  const lookUp = (): (Document | undefined)[] => entries.map(({ _id }) => childOf(parent, type, _id, outcome.pack));
  const before = lookUp();
  if (pack) storeInPack(pack, outcome);
  else storeInWorld(outcome);
  const found = action === "delete" ? before : lookUp();
  const data = entries.map((entry) => (action === "update" ? decodeChanges(entry) : entry));
  const name = ({ create: "Create", update: "Update", delete: "Delete" } as const)[action];

  for (const [index, target] of found.entries()) {
    if (!target) continue;
    const entry = data[index] ?? {};
    logErrors(() =>
      name === "Delete" ? target._onDelete(options, userId) : target[`_on${name}`](entry, options, userId),
    );
    Hooks.callAll(`${action}${type}`, target, ...(action === "update" ? [entry] : []), options, userId);
  }
  const documents = found.filter((target) => target !== undefined);
  const field = parent && EMBEDDED[parent.documentName]?.[type];
  const details = action === "delete" ? entries.map(({ _id }) => _id) : data;
  for (let above = parent; above && field; above = above.parent) {
    const ancestor = above;
    logErrors(() => {
      Reflect.apply(ancestor[`_on${name}DescendantDocuments`], ancestor, [
        parent,
        field,
        documents,
        details,
        options,
        userId,
      ]);
    });
  }
  if (outcome.options.render !== false && (!parent || type === "Combatant") && affectsDirectory(outcome))
    (pack ?? game.collections.get(outcome.roots.type))?.render();
  if (pack && !parent) void ui.compendium.render();
  worldChanged();
  return documents;
}
