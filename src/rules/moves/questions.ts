import { effectsOf, ofType } from "../actors/belonging.ts";
import { type Figure, standing } from "../actors/figure.ts";
import { juggling } from "../followings/jobs.ts";
import { part, type Sum } from "../sum.ts";
import { type Arm, BARE_HANDS, lentArms, weaponArms } from "../gear/arms.ts";
import { type Condition, type Subject } from "../content/condition.ts";
import { hasWord, mayHold, wordsOn } from "../conditions.ts";
import type { Move } from "../content/move.ts";
import { type Command, suitedTo } from "../followings/command.ts";
import { type Composed, sectionsFor } from "./compose.ts";
import type { Repertoire } from "./repertoire.ts";

const withoutRepeats = (words: string[]): string[] => words.filter((word, i) => !hasWord(words.slice(0, i), word));

function conditionsIn({ rolls, outcomes, limits }: Pick<Move, "rolls" | "outcomes" | "limits">): Condition[][] {
  return [...rolls, ...limits, ...outcomes, ...outcomes.flatMap((o) => o.consequences)].map(({ when }) => when);
}

/** The conditions of the roller's effects that could bear on this move. */
function conditionsAround(figure: Figure, move: Composed): Condition[][] {
  const situation = { move: move.slugs, tag: move.tags };
  const bearing = ["swap", "roll", "boost", "picks", "results", "options", "harm", "tags"] as const;
  return bearing
    .filter((type) => (type !== "harm" && type !== "tags") || dealsHarm(move))
    .flatMap((type) => effectsOf(figure.sources, type))
    .map(({ effect }) => effect.when)
    .filter((when) => mayHold(when, situation, ["move", "tag"]));
}

function dealsHarm({ armed, outcomes, lists }: Composed): boolean {
  const causes = [...outcomes, ...lists.flatMap(({ options }) => options)];
  return armed || causes.some(({ consequences }) => consequences.some(({ type }) => type === "harm"));
}

function wordsThatMatter(subject: Subject, figure: Figure, move: Composed): string[] {
  const outcomes = sectionsFor(move, [], {}).flatMap((section) => section.outcomes);
  const conditions = [...conditionsIn({ ...move, outcomes }), ...conditionsAround(figure, move)];
  return conditions.flatMap((when) => wordsOn(subject, when));
}

const factsOfModifiers = (figure: Figure): string[] =>
  Object.values(figure.sheet.modifiers).flatMap(({ fact }) => fact || []);

/** The facts of the story that could change this roll. */
export const factsFor = (figure: Figure, move: Composed): string[] =>
  withoutRepeats([...wordsThatMatter("fact", figure, move), ...factsOfModifiers(figure)]);

/** The facts of the story that could change anything for this character, and those still switched on. */
export function factsOf({ figure, moves }: Repertoire): string[] {
  const conditions = [
    ...figure.sources.flatMap(({ effects }) => effects.map(({ when }) => when)),
    ...moves.flatMap(({ move }) => conditionsIn(move)),
  ];
  return withoutRepeats([
    ...conditions.flatMap((when) => wordsOn("fact", when)),
    ...factsOfModifiers(figure),
    ...figure.sheet.facts,
  ]);
}

export const approachMatters = (figure: Figure, move: Composed): boolean =>
  move.approaches.length > 1 && wordsThatMatter("approach", figure, move).length > 0;

/** A modifier held against one person makes it worth asking who a roll is aimed at. */
export const holdsGrudge = (figure: Figure): boolean =>
  Object.values(figure.sheet.modifiers).some(({ against }) => against);

/** What the move could be made with, bare hands last. Empty if there is no choice to make. */
export function armsFor({ figure, commands }: Repertoire, move: Composed): Arm[] {
  if (!move.armed || move.weapon) return [];
  const gangs = commands.flatMap(({ arm }) => arm ?? []);
  return [...weaponArms(figure), ...lentArms(figure, move.slugs), ...gangs, BARE_HANDS];
}

export const commandsFor = ({ commands }: Repertoire, move: Composed): Command[] => suitedTo(commands, move);

export const worksJobs = ({ sections }: Composed): boolean =>
  sections.some(({ outcomes }) =>
    outcomes.some(({ consequences }) => consequences.some(({ type }) => type === "jobs")),
  );

/** Whether there is anything to do with the move, beyond having it. */
export function isPlayable(move: Composed): boolean {
  const unrolled = move.sections.some(({ outcomes }) => outcomes.some(({ results }) => !results.length));
  return move.rolls.length > 0 || move.fixed !== null || unrolled;
}

export function jugglingOf(figure: Figure): Sum {
  const parts = standing(figure, "juggling").map(({ source, effect }) => part(source.name, effect.amount));
  return juggling(parts, ofType(figure.belongings, "job"));
}
