import { characterOf, followingOf, npcOf } from "../data/read.ts";
import type { GameActor } from "../platform/documents.ts";
import { byName } from "../util/lists.ts";
import { partyActors } from "./actors.ts";

const tokensInView = (): TokenDocument.Implementation[] => game.scenes.current?.tokens.contents ?? [];

/** Whether this user may know that the actor is there at all. */
export function maySeeActor(actor: GameActor): boolean {
  if (game.user.isGM || characterOf(actor)) return true;
  if (game.combats.viewed?.combatants.some((fighter) => fighter.actor === actor && !fighter.hidden)) return true;
  if (actor.isToken) return !actor.token?.hidden;
  return actor.visible || tokensInView().some((token) => token.actor === actor && !token.hidden);
}

/** Whether this user may see the actor's armor and wounds. */
export function maySeeDetails(actor: GameActor): boolean {
  const foe = npcOf(actor) ?? followingOf(actor);
  return !foe || foe.shown || actor.isOwner;
}

export function targetedActors(): GameActor[] {
  return [...new Set([...game.user.targets].flatMap((token) => token.actor ?? []))];
}

/** Everyone whom this user could aim a move at: the party, those on the scene, then those in the world. */
export function possibleTargets(): { party: GameActor[]; scene: GameActor[]; world: GameActor[] } {
  const canBeHarmed = (actor: GameActor): boolean => Boolean(npcOf(actor) ?? followingOf(actor)) && maySeeActor(actor);
  const scene = [...new Set(tokensInView().flatMap((token) => token.actor ?? []))].filter(canBeHarmed);
  const others = game.actors.filter((actor) => canBeHarmed(actor) && !scene.includes(actor)).sort(byName);
  return { party: partyActors(), scene, world: others };
}
