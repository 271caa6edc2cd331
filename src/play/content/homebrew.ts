import { requireThisFormat } from "../../data/migrations/format.ts";
import { freeSlug } from "../../authoring/override/identity.ts";
import { loadLibrary } from "../../library/library.ts";
import { createDocument, type GameItem } from "../../platform/documents.ts";
import { getSetting, setSetting } from "../../platform/settings.ts";
import { copyOf } from "../../rules/content/copies.ts";
import type { ItemState, ItemType } from "../../rules/content/items.ts";
import { inWorld } from "../../rules/content/library.ts";
import { requireGm } from "../../rules/engine/actors.ts";
import type { Data } from "../../util/paths.ts";
import { queue } from "../../util/queue.ts";
import { must, Refusal } from "../../util/refusal.ts";
import { world } from "../world.ts";

async function createInWorld(data: Data): Promise<GameItem> {
  requireGm(world);
  requireThisFormat();
  return must(await createDocument("Item", data), "vetoed");
}

export async function createContent(type: ItemType, name: string, system: Data = {}): Promise<GameItem> {
  if (!name.trim()) throw new Refusal("needsName");
  return createInWorld({ type, name, system: { ...system, slug: freeSlug(type, name, await loadLibrary()) } });
}

/** The world's own version of a compendium's item, made if there is none yet. */
export async function customise(original: ItemState): Promise<GameItem> {
  const current = (await loadLibrary()).find(original.type, original.slug);
  const existing = current && inWorld(current) && game.items.get(current.id);
  if (existing) return existing;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return createInWorld({ ...copyOf(original, { origin: "homebrew" }), ownership });
}

const inTurn = queue();

export const hideMove = (slug: string, hidden: boolean): Promise<void> =>
  inTurn(() => {
    const others = getSetting("hiddenMoves").filter((known) => known !== slug);
    return setSetting("hiddenMoves", hidden ? [...others, slug] : others);
  });
