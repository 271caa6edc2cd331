import { type GameActor, storedFlags, storedSystem } from "../platform/documents.ts";
import { unique } from "../util/lists.ts";
import { parse, record, text, type Value } from "../util/shape.ts";

/* Who is in a fight, and which actors are only the originals of those who are. */

export type Fight = Combat.Implementation;
export type Fighter = Combatant.Implementation;
export type PlacedToken = TokenDocument.Implementation;

const copyShape = record({
  /** Its own id. A duplicate or an import of a copy has another, and is no copy. */
  id: text(),
  /** The id of its original. It is empty once the GM has chosen to keep the copy. */
  of: text(),
  /** What players called it when it left its fight. It is empty if they could not see it. */
  seenAs: text(),
});
export type CopyNote = Value<typeof copyShape>;

/** What is stored on an actor that was made for a fight. */
export function copyNoteOf(actor: GameActor): CopyNote | undefined {
  const { copy } = storedFlags(actor);
  const note = copy && !actor.isToken ? parse(copyShape, copy, "copy", () => {}) : undefined;
  return note?.id === actor.id ? note : undefined;
}

/** The rows of every fight. */
export const allFighters = (): Fighter[] => game.combats.contents.flatMap(({ combatants }) => combatants.contents);

/** Foundry works out a row's name when it prepares the row, so it may not have followed its token or actor. */
export const fighterName = ({ _source, token, actor, name }: Fighter): string =>
  _source.name || token?.name || actor?.name || name || "";

/** The GM has put it out of a fight with the tracker's skull, whatever its wounds. */
export const isMarkedDefeated = (actor: GameActor): boolean =>
  allFighters().some((fighter) => fighter.defeated && fighter.actor === actor);

/** The tokens on this scene, and those of fighters elsewhere. */
export const tokensAtHand = (scene: Scene.Implementation | null = game.scenes.current ?? null): PlacedToken[] =>
  unique([...(scene?.tokens.contents ?? []), ...allFighters().flatMap(({ token }) => token ?? [])]);

export const unlinkedOf = (actor: GameActor, tokens: PlacedToken[]): PlacedToken[] =>
  actor.isToken ? [] : tokens.filter(({ actorLink, actorId }) => !actorLink && actorId === actor.id);

const copiesOf = (actor: GameActor): GameActor[] =>
  actor.isToken ? [] : game.actors.filter((other) => copyNoteOf(other)?.of === actor.id);

/** Those who are here in an actor's place, each with wounds of its own: its unlinked tokens and its copies. */
export const standInsOf = (actor: GameActor): GameActor[] => [
  ...unlinkedOf(actor, tokensAtHand()).flatMap((token) => token.actor ?? []),
  ...copiesOf(actor),
];

const isMany = (actor: GameActor): boolean => !actor.isToken && storedSystem(actor).many === true;

/** Like foes have been made from it. One token alone may be a named NPC, and so does not count. */
export const isCopied = (actor: GameActor): boolean =>
  (isMany(actor) ? standInsOf(actor) : copiesOf(actor)).length > 0 ||
  game.scenes.some(({ tokens }) => unlinkedOf(actor, tokens.contents).length > 1);

/** It does not fight in person. */
export const isOriginal = (actor: GameActor): boolean =>
  isMany(actor) || standInsOf(actor).length > 0 || isCopied(actor);
