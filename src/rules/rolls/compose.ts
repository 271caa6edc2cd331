import { effectsIn, type EffectSource } from "../actors/items.ts";
import { conditionsMet, type Situation } from "../conditions.ts";
import type { Move, Outcome } from "../content/move.ts";
import { unique } from "../sum.ts";
import type { Section } from "./roll.ts";

export type FindMove = (slug: string) => Move | undefined;

/** A move with all that it inherits from those it plays as. */
export interface Composed extends Move {
  /** Its own slug first. */
  slugs: string[];
  sections: Section[];
}

const sectionOf = ({ name, slug, outcomes, lists }: Move): Section => ({ name, slug, outcomes, lists });

/** What is left of an outcome once another restates some of its results: all of it, wherever that one does not fit. */
function remainder(outcome: Outcome, by: Outcome): Outcome[] {
  const restated = outcome.results.filter((result) => by.results.includes(result));
  if (!restated.length) return [outcome];
  const untouched = { ...outcome, results: outcome.results.filter((result) => !restated.includes(result)) };
  // One copy for each condition that could be the first to fail, so that no two copies ever fit together.
  const elsewhere = by.when.map((failing, i) => ({
    ...outcome,
    results: restated,
    when: [...outcome.when, ...by.when.slice(0, i), { ...failing, not: !failing.not }],
  }));
  return [...(untouched.results.length ? [untouched] : []), ...elsewhere];
}

/** Takes from the sections the results that these outcomes restate. */
function displaced(sections: readonly Section[], by: readonly Outcome[]): Section[] {
  return sections.map((section) => ({
    ...section,
    outcomes: by.reduce((left, other) => left.flatMap((outcome) => remainder(outcome, other)), section.outcomes),
  }));
}

/** A move that plays as itself, or as one that is missing, simply stands alone. */
export function compose(move: Move, find: FindMove, seen: readonly string[] = []): Composed {
  const { playsAs } = move;
  const found = playsAs && ![...seen, move.slug].includes(playsAs.move) ? find(playsAs.move) : undefined;
  if (!playsAs || !found) return { ...move, slugs: [move.slug], sections: [sectionOf(move)] };

  const base = compose(found, find, [...seen, move.slug]);
  const approaches = move.approaches.length ? move.approaches : base.approaches;
  const counted = {
    ...move,
    slugs: [move.slug, ...base.slugs],
    tags: unique([...move.tags, ...base.tags]),
    approaches,
  };
  if (playsAs.results === "own") return { ...counted, sections: [sectionOf(move)] };

  const inherited = playsAs.results === "replace" ? displaced(base.sections, move.outcomes) : base.sections;
  const lists = [...move.lists, ...base.lists];
  return {
    ...counted,
    sections: [...inherited, { ...sectionOf(move), lists }],
    lists,
    rolls: move.rolls.length ? move.rolls : base.rolls,
    target: move.target === "none" ? base.target : move.target,
    armed: move.armed || base.armed,
    inverted: move.inverted || base.inverted,
    following: move.following ?? base.following,
    limits: [...move.limits, ...base.limits],
  };
}

/** The sections of a card: the move's own, with the results and options that the roller's other moves lend it. */
export function sectionsFor(move: Composed, sources: readonly EffectSource[], situation: Situation): Section[] {
  let sections = move.sections;
  for (const { source, effect } of effectsIn(sources, "results")) {
    const lender = source.move;
    if (!lender || sections.some(({ slug }) => slug === lender.slug) || !conditionsMet(effect.when, situation))
      continue;
    sections = [...(effect.mode === "replace" ? displaced(sections, lender.outcomes) : sections), sectionOf(lender)];
  }

  const lent = effectsIn(sources, "options").filter(({ effect }) => conditionsMet(effect.when, situation));
  const lentTo = (id: string): Section["lists"] =>
    lent
      .filter(({ effect }) => effect.into === id)
      .flatMap(({ source, effect }) => source.move?.lists.find((own) => own.id === effect.list) ?? []);

  return sections
    .filter(({ outcomes }) => outcomes.length > 0)
    .map((section) => ({
      ...section,
      lists: section.lists.map((own) => ({ ...own, options: [own, ...lentTo(own.id)].flatMap((l) => l.options) })),
    }));
}
