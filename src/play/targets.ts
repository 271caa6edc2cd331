import { followingOf, npcOf } from "../data/read.ts";
import type { GameActor } from "../platform/documents.ts";
import { byName, unique } from "../util/lists.ts";
import { partyActors } from "./actors.ts";
import { knownOf } from "./visibility.ts";

/** Everyone whom this user could aim a move at: the party, those on the scene, then those in the world. */
export function possibleTargets(): { party: GameActor[]; scene: GameActor[]; world: GameActor[] } {
  const canBeHarmed = (actor: GameActor): boolean => !!(npcOf(actor) ?? followingOf(actor)) && !!knownOf(actor).name;
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const scene = unique(tokens.flatMap((token) => token.actor ?? [])).filter(canBeHarmed);
  const others = game.actors.filter((actor) => canBeHarmed(actor) && !scene.includes(actor)).sort(byName);
  return { party: partyActors(), scene, world: others };
}
