import { allPacks, type AnyPack } from "../../platform/any-document.ts";
import { FORMAT, formatOf, MIGRATION, type Stamped, worldFormat } from "./format.ts";

/** The unlocked compendiums that no run has brought to this format. The system's own come up to date. */
export function duePacks(): AnyPack[] {
  const { ended, packs } = MIGRATION.get();
  return allPacks().filter(
    ({ locked, metadata, documentName, collection }) =>
      !locked &&
      metadata.packageType !== "system" &&
      ["Actor", "Item", "Scene"].includes(documentName) &&
      !(ended === FORMAT && packs.includes(collection)),
  );
}

/** A world that is up to date can still have imported something older, or unlocked a compendium. */
export function hasWork(): boolean {
  if (FORMAT === 1) return false;
  const imported = [...game.items, ...game.actors, ...game.actors.contents.flatMap(({ items }) => items.contents)];
  const isOld = (document: Stamped): boolean => formatOf(document) < FORMAT;
  return worldFormat() < FORMAT || duePacks().length > 0 || imported.some(isOld);
}
