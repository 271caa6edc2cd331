import type { Source } from "../../sandbox/data/kinds.ts";
import type { WorldData } from "../../sandbox/protocol.ts";
import { stableId } from "../../src/util/slug.ts";

export const USUAL = { characters: 6, npcs: 50, items: 300, cards: 500 };

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

/** Copies that refer to each other as the originals do, so that each leader keeps their own following and Hx. */
function copyOf(sources: Source[], copy: number): Source[] {
  if (!copy) return sources;
  const ids = new RegExp(sources.map(({ _id }) => _id).join("|"), "g");
  const copies = JSON.parse(JSON.stringify(sources).replace(ids, (id) => stableId(id, `${copy}`))) as Source[];
  return copies.map((source) => ({ ...source, name: `${String(source.name)} ${copy + 1}` }));
}

/** An item with a slug of its own adds to the library, where another would replace what is there. */
function distinct(item: Source, place: number): Source {
  const system = item.system as { slug: string };
  return { ...item, system: { ...system, slug: `${system.slug}-${place}` } };
}

/** The cards that were really played come last, after copies of their rolls. */
function longLog(played: Source[], length: number): Source[] {
  const rolls = played.filter(({ type }) => type === "move");
  const earlier = range(length - played.length).map((i) => ({
    ...rolls[i % rolls.length],
    _id: stableId("card", `${i}`),
    timestamp: Number(played[0]?.timestamp) - (length - i) * 1000,
  }));
  return [...earlier, ...played];
}

/** The seed has a usual world's actors and items, and a few cards. */
export function scaled(seed: WorldData, times: number): WorldData {
  const { Actor = [], Item = [], ChatMessage = [] } = seed.documents;
  const documents = {
    ...seed.documents,
    Actor: range(times).flatMap((copy) => copyOf(Actor, copy)),
    Item: range(times)
      .flatMap((copy) => copyOf(Item, copy))
      .map(distinct),
    ChatMessage: longLog(ChatMessage, USUAL.cards * times),
  };
  return { ...seed, documents };
}
