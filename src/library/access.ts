import { ACCESS_LEVELS, type BundleEntry } from "../authoring/bundle/format.ts";
import { allPacks, type AnyDocument, type AnyPack } from "../platform/any-document.ts";

export const isOpenToPlayers = ({ ownership }: AnyPack): boolean =>
  ["OBSERVER", "OWNER"].includes(ownership.PLAYER ?? "");

/** How much players may see of an item. In a compendium, only the compendium's ownership counts. */
export function accessTo({ pack, parent, ownership }: AnyDocument): BundleEntry["players"] {
  if (parent) return null;
  const packed = allPacks().find(({ collection }) => collection === pack);
  if (packed) return isOpenToPlayers(packed) ? null : "none";
  return ACCESS_LEVELS[Math.max(0, ownership.default ?? 0)] ?? "observer";
}
