import { allFighters, copyNoteOf, isOriginal, standInsOf } from "../data/fighters.ts";
import { docOf, isNpcOrFollowing, leaderOf } from "../data/read.ts";
import type { GameActor } from "../platform/documents.ts";
import { healthOf } from "../rules/engine/actors.ts";
import { objectionToAttacking } from "../rules/engine/harm/fallen.ts";
import { byName, unique } from "../util/lists.ts";
import { partyActors } from "./actors.ts";
import { isStray, knownOf } from "./visibility.ts";
import { world } from "./world.ts";

/** They can still strike, and be fought. */
export const isStanding = (actor: GameActor): boolean => !objectionToAttacking(world, docOf(actor));

type Whereabouts = Record<"party" | "fight" | "scene" | "world", GameActor[]>;

/** Everyone whom this user knows of, each listed once: the party, then those in the fight, on the scene and elsewhere. */
export function knownActors(): Whereabouts {
  const rows = game.combats.viewed?.combatants.filter((row) => !isStray(row)) ?? [];
  const fight = unique(rows.flatMap(({ actor }) => actor ?? []));
  const placed = unique(game.scenes.current?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? []);
  const isLeftover = (actor: GameActor): boolean =>
    !!copyNoteOf(actor)?.of && !allFighters().some((row) => row.actor === actor);
  const elsewhere = game.actors.filter(
    (actor) => !fight.includes(actor) && !placed.includes(actor) && !isLeftover(actor),
  );
  const isKnown = (actor: GameActor): boolean => isNpcOrFollowing(actor) && !!knownOf(actor).name;
  return {
    party: partyActors(),
    fight: fight.filter(isKnown),
    scene: placed.filter((actor) => !fight.includes(actor) && isKnown(actor)),
    world: elsewhere.filter(isKnown).sort(byName),
  };
}

/** Those whom this user could aim a move at. One that is `peaceful` also reaches the beaten, though not the dead. */
export function possibleTargets(peaceful = false): Whereabouts {
  const { party, fight, scene, world: elsewhere } = knownActors();
  const fits = (actor: GameActor): boolean =>
    peaceful
      ? healthOf(world, docOf(actor)) !== "dead" && !standInsOf(actor).length
      : isStanding(actor) && !isOriginal(actor);
  return { party, fight: fight.filter(fits), scene: scene.filter(fits), world: elsewhere.filter(fits) };
}

/** Those whom this user could fight: the ones in the fight or, failing that, on the scene or elsewhere. */
export function nearestFoes(): GameActor[] {
  const { fight, scene, world: elsewhere } = possibleTargets();
  const foes = [fight, scene, elsewhere].map((actors) => actors.filter((actor) => !leaderOf(actor)));
  return foes.find(({ length }) => length) ?? [];
}
