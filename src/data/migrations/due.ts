import { allPacks, type AnyPack } from "../../platform/any-document.ts";
import { getSetting } from "../../platform/settings.ts";
import { FORMAT, formatOf, type Stamped, worldFormat } from "./format.ts";

/** The unlocked compendiums that have not been migrated to this format. The system's own ship in it. */
export function duePacks(): AnyPack[] {
  const { ended, packs } = getSetting("migration");
  return allPacks().filter(
    ({ locked, metadata, documentName, collection }) =>
      !locked &&
      metadata.packageType !== "system" &&
      ["Actor", "Item", "Scene"].includes(documentName) &&
      !(ended === FORMAT && packs.includes(collection)),
  );
}

/** A world that is up to date can still have imported something older, or unlocked a compendium. */
export function needsMigration(): boolean {
  const imported = [...game.items, ...game.actors, ...game.actors.contents.flatMap(({ items }) => items.contents)];
  const isOld = (document: Stamped): boolean => formatOf(document) < FORMAT;
  return worldFormat() < FORMAT || duePacks().length > 0 || imported.some(isOld);
}
