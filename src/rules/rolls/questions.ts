import { effectsIn, ofType } from "../actors/items.ts";
import { type ActorState, effectsOf } from "../actors/state.ts";
import { juggling } from "../followings/jobs.ts";
import { part, type Sum } from "../sum.ts";
import { type AttackProfile, BARE_HANDS, lentAttacks, weaponAttacks } from "../gear/attacks.ts";
import { type Condition, type Subject } from "../content/condition.ts";
import { hasWord, conditionsPossible, wordsOn } from "../conditions.ts";
import type { Move } from "../content/move.ts";
import { type LedFollowing, suitedTo } from "../followings/led.ts";
import { type Composed, sectionsFor } from "./compose.ts";
import type { Repertoire } from "./repertoire.ts";

const withoutRepeats = (words: string[]): string[] => words.filter((word, i) => !hasWord(words.slice(0, i), word));

function conditionsIn({ rolls, outcomes, limits }: Pick<Move, "rolls" | "outcomes" | "limits">): Condition[][] {
  return [...rolls, ...limits, ...outcomes, ...outcomes.flatMap((o) => o.consequences)].map(({ when }) => when);
}

/** The conditions of the roller's effects that could bear on this move. */
function conditionsAround(actorState: ActorState, move: Composed): Condition[][] {
  const situation = { move: move.slugs, tag: move.tags };
  const bearing = ["swap", "roll", "boost", "picks", "results", "options", "harm", "tags"] as const;
  return bearing
    .filter((type) => (type !== "harm" && type !== "tags") || dealsHarm(move))
    .flatMap((type) => effectsIn(actorState.sources, type))
    .map(({ effect }) => effect.when)
    .filter((when) => conditionsPossible(when, situation, ["move", "tag"]));
}

function dealsHarm({ armed, outcomes, lists }: Composed): boolean {
  const causes = [...outcomes, ...lists.flatMap(({ options }) => options)];
  return armed || causes.some(({ consequences }) => consequences.some(({ type }) => type === "harm"));
}

function wordsThatMatter(subject: Subject, actorState: ActorState, move: Composed): string[] {
  const outcomes = sectionsFor(move, [], {}).flatMap((section) => section.outcomes);
  const conditions = [...conditionsIn({ ...move, outcomes }), ...conditionsAround(actorState, move)];
  return conditions.flatMap((when) => wordsOn(subject, when));
}

const factsOfModifiers = (actorState: ActorState): string[] =>
  Object.values(actorState.sheet.modifiers).flatMap(({ fact }) => fact || []);

/** The facts of the story that could change this roll. */
export const factsFor = (actorState: ActorState, move: Composed): string[] =>
  withoutRepeats([...wordsThatMatter("fact", actorState, move), ...factsOfModifiers(actorState)]);

/** The facts of the story that could change anything for this character, and those still switched on. */
export function factsOf({ actorState, moves }: Repertoire): string[] {
  const conditions = [
    ...actorState.sources.flatMap(({ effects }) => effects.map(({ when }) => when)),
    ...moves.flatMap(({ move }) => conditionsIn(move)),
  ];
  return withoutRepeats([
    ...conditions.flatMap((when) => wordsOn("fact", when)),
    ...factsOfModifiers(actorState),
    ...actorState.sheet.facts,
  ]);
}

export const approachMatters = (actorState: ActorState, move: Composed): boolean =>
  move.approaches.length > 1 && wordsThatMatter("approach", actorState, move).length > 0;

/** A modifier held against one person makes it worth asking who a roll is aimed at. */
export const holdsGrudge = (actorState: ActorState): boolean =>
  Object.values(actorState.sheet.modifiers).some(({ against }) => against);

/** What the move could be made with, bare hands last. Empty if there is no choice to make. */
export function attacksFor({ actorState, commands }: Repertoire, move: Composed): AttackProfile[] {
  if (!move.armed || move.weapon) return [];
  const gangs = commands.flatMap(({ arm }) => arm ?? []);
  return [...weaponAttacks(actorState), ...lentAttacks(actorState, move.slugs), ...gangs, BARE_HANDS];
}

export const followingsFor = ({ commands }: Repertoire, move: Composed): LedFollowing[] => suitedTo(commands, move);

export const worksJobs = ({ sections }: Composed): boolean =>
  sections.some(({ outcomes }) =>
    outcomes.some(({ consequences }) => consequences.some(({ type }) => type === "jobs")),
  );

/** Whether there is anything to do with the move, beyond having it. */
export function isPlayable(move: Composed): boolean {
  const unrolled = move.sections.some(({ outcomes }) => outcomes.some(({ results }) => !results.length));
  return move.rolls.length > 0 || move.fixed !== null || unrolled;
}

export function jugglingOf(actorState: ActorState): Sum {
  const parts = effectsOf(actorState, "juggling").map(({ source, effect }) => part(source.name, effect.amount));
  return juggling(parts, ofType(actorState.ownedItems, "job"));
}
