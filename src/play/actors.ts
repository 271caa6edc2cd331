import { characterOf, ledFollowingOf, actorStateOf, followingOf, leaderOf } from "../data/read.ts";
import type { Library } from "../library/library.ts";
import type { GameActor } from "../platform/documents.ts";
import { houseRules } from "../platform/settings.ts";
import type { Character } from "../rules/actors/character.ts";
import type { ActorState } from "../rules/actors/state.ts";
import { hitPointsOf, type HitPoints, underHouse } from "../rules/harm/hit-points.ts";
import { type Repertoire, repertoireOf } from "../rules/rolls/repertoire.ts";
import { Refusal } from "../util/refusal.ts";

/** The characters in play, by name. */
export function theParty(): GameActor[] {
  return game.actors.filter((actor) => characterOf(actor)?.status === "play").sort(byName);
}

const collator = new Intl.Collator();
export const byName = (a: { name: string }, b: { name: string }): number => collator.compare(a.name, b.name);

export function followingsOf({ uuid }: GameActor): GameActor[] {
  return game.actors.filter((actor) => followingOf(actor)?.leader === uuid).sort(byName);
}

export function repertoire(actor: GameActor, library: Library): Repertoire {
  const leader = leaderOf(actor);
  const actorState = actorStateOf(
    actor,
    leader && characterOf(leader) ? repertoire(leader, library).actorState : undefined,
  );
  const commands = characterOf(actor)
    ? followingsOf(actor).flatMap((following) => ledFollowingOf(following) ?? [])
    : [];
  return repertoireOf(underHouse(actorState, houseRules()), commands, library);
}

export function requireCharacter(actor: GameActor): Character {
  const character = characterOf(actor);
  if (!character) throw new Refusal("notACharacter", { name: actor.name });
  return character;
}

export function requireOwner(actor: GameActor): void {
  if (!actor.isOwner) throw new Refusal("notOwner", { name: actor.name });
}

/** Someone with all that the library and their followings lend them. */
export const fullStateOf = (actor: GameActor, library: Library): ActorState => repertoire(actor, library).actorState;

/** The characters in play whom this user plays: their assigned one if they have one. A GM may act for any. */
export function myCharacters(): GameActor[] {
  const owned = theParty().filter((actor) => actor.isOwner);
  const assigned = owned.filter((actor) => actor === game.user.character);
  return [...assigned, ...owned.filter((actor) => !assigned.includes(actor))];
}

/** Null under the Sol, and for a gang. */
export const hitPointsAt = (actor: GameActor): HitPoints | null =>
  houseRules().wounds === "hp" ? hitPointsOf(actorStateOf(actor)) : null;
