import { ACCESS_LEVELS, type BundleEntry } from "../authoring/bundle/format.ts";
import { allPacks, type AnyDocument, type AnyPack } from "../platform/any-document.ts";
import { type GameItem, type GameUser, storedSystem } from "../platform/documents.ts";
import { ACCESS, type Knowledge, knowledgeOf } from "../rules/secrets/knowledge.ts";

export const isOpenToPlayers = ({ ownership }: AnyPack): boolean =>
  ["OBSERVER", "OWNER"].includes(ownership.PLAYER ?? "");

/** What a user may know of an item that is on no sheet. In a compendium, only the compendium's ownership counts. */
export function knownOfItem(item: GameItem, user: GameUser = game.user): Knowledge {
  const own = (item.pack ? undefined : item.ownership[user.id ?? ""]) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.INHERIT;
  const general = item.pack ? ACCESS.observer : (item.ownership.default ?? ACCESS.none);
  return knowledgeOf({
    type: "item",
    name: item.name,
    access: user.isGM ? ACCESS.owner : own < ACCESS.none ? general : own,
    personal: user.isGM || own >= ACCESS.none,
    npcMove: item.type === "move" && storedSystem(item).category === "npc",
  });
}

/** How much players may see of an item. In a compendium, only the compendium's ownership counts. */
export function accessTo({ pack, parent, ownership }: AnyDocument): BundleEntry["players"] {
  if (parent) return null;
  const packed = allPacks().find(({ collection }) => collection === pack);
  if (packed) return isOpenToPlayers(packed) ? null : "none";
  return ACCESS_LEVELS[Math.max(0, ownership.default ?? 0)] ?? "observer";
}
