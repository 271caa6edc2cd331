import { grantChanges } from "../../authoring/editor/refresh.ts";
import { type Renewal, renewal } from "../../authoring/release/renew.ts";
import { isSystemItem, itemsOf, itemStateOf } from "../../data/read.ts";
import { allActors, type GameActor, type GameItem, storedSystem } from "../../platform/documents.ts";
import { listNames, t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { copyOf } from "../../rules/content/copies.ts";
import type { Library } from "../../rules/content/library.ts";
import { requireGm } from "../../rules/engine/actors.ts";
import { postRecord } from "../../rules/engine/cards/post.ts";
import { phrase } from "../../rules/sum.ts";
import { type Data, valueAt } from "../../util/paths.ts";
import { world } from "../world.ts";
import { planRefresh, type StaleCopy } from "./refresh.ts";
import { noteRewrites, type WorldRewrite } from "./renewal-undo.ts";

/** A copy of an item that has changed since the last release. One in the Items directory has no actor. */
export type OldCopy = Omit<StaleCopy, "actor"> & Renewal & { actor: GameActor | null };

/** A token's other items are its base actor's, and follow those. */
function ownItemsOf({ items, token, isToken }: GameActor): GameItem[] {
  if (!isToken || !token) return items.contents;
  const own = (valueAt({ ...token.toObject() }, "delta.items") ?? []) as { _id: string }[];
  return items.contents.filter(({ id }) => own.some(({ _id }) => _id === id));
}

export function oldCopies(library: Library): OldCopy[] {
  return [...allActors().flatMap(ownItemsOf), ...game.items].filter(isSystemItem).flatMap((document) => {
    const [{ actor }, copy] = [document, itemStateOf(document)];
    const shipped = library
      .versions(copy.type, copy.slug)
      .find(({ uuid }) => uuid.startsWith(`Compendium.${SYSTEM_ID}.`));
    const found = shipped && renewal(copy, shipped);
    if (!found || !(found.changed.length || found.kept.length)) return [];
    const grants = actor ? grantChanges(copy, found.fresh, itemsOf(actor), library) : { gained: [], lost: [] };
    return { actor, document, copy, ...found, ...grants };
  });
}

async function renewInWorld(card: string, copies: readonly OldCopy[]): Promise<void> {
  const rewrites: WorldRewrite[] = [];
  try {
    for (const { document, copy, fresh, changed } of copies) {
      const stored = (): Data =>
        Object.fromEntries(changed.map((field) => [field, structuredClone(storedSystem(document)[field])]));
      const before = stored();
      await world.update(document.uuid, { system: copyOf(fresh).system });
      // Read back, because the server sanitises rich text.
      rewrites.push({ id: copy.id, before, after: stored() });
    }
  } finally {
    if (rewrites.length) await noteRewrites(card, rewrites);
  }
}

/** Refreshes them all by way of one card for the GM, with a line for each item. */
export async function renewCopies(copies: readonly OldCopy[]): Promise<void> {
  requireGm(world);
  const changes = copies.flatMap(({ actor, ...old }) =>
    actor ? planRefresh({ actor, ...old }, (_, i) => (i ? phrase("") : phrase("refreshed", 0, old.copy.name))) : [],
  );
  const inWorld = copies.filter(({ actor }) => !actor);
  const text = inWorld.length ? t("Renewal.inWorld", { names: listNames(inWorld.map(({ copy }) => copy)) }) : "";
  await renewInWorld(await postRecord(world, null, phrase("renewed"), changes, { mode: "gm", text }), inWorld);
}
