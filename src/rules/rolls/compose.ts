import { unique } from "../../util/lists.ts";
import { findMove, type Repertoire } from "../actors/repertoire.ts";
import { effectsIn, type EffectSource } from "../actors/sources.ts";
import { looksLikeRitual } from "../content/legacy.ts";
import type { Library } from "../content/library.ts";
import type { Move, Outcome } from "../content/move.ts";
import { conditionsMet, type Situation } from "../content/situation.ts";
import type { RollSection } from "./roll.ts";

export type FindMove = (slug: string) => Move | undefined;

/** A move with all that it inherits from those it plays as. */
export interface ComposedMove extends Move {
  /** Its own slug first. */
  slugs: string[];
  sections: RollSection[];
}

const sectionOf = ({ name, slug, outcomes, lists }: Move): RollSection => ({ name, slug, outcomes, lists });

/**
 * What is left of an outcome after `by` replaces some of its results: the others, and those where `by` does not apply.
 */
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

/** Removes from the sections the results that these outcomes replace. */
function displaced(sections: readonly RollSection[], by: readonly Outcome[]): RollSection[] {
  return sections.map((section) => ({
    ...section,
    outcomes: by.reduce((left, other) => left.flatMap((outcome) => remainder(outcome, other)), section.outcomes),
  }));
}

/** A move that plays as itself, or as one that is missing, inherits nothing. */
export function compose(move: Move, find: FindMove, seen: readonly string[] = []): ComposedMove {
  const composed = inherit(move, find, seen);
  return { ...composed, role: composed.role ?? (looksLikeRitual(composed, composed.sections) ? "ritual" : null) };
}

/** Only being a ritual, or not being one, is inherited. A move that adds dice to a ritual is no longer one. */
function inheritedRole({ rolls, fixed }: Move, { role }: Move): Move["role"] {
  return role === "ordinary" || (role === "ritual" && !rolls.length && !fixed) ? role : null;
}

function inherit(move: Move, find: FindMove, seen: readonly string[]): ComposedMove {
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
    role: move.role ?? inheritedRole(move, base),
    limits: [...move.limits, ...base.limits],
  };
}

/** Composes a move, preferring someone's own versions of the moves that it plays as. */
export const composeFor = (known: Repertoire | undefined, library: Library, move: Move): ComposedMove =>
  compose(move, (slug) => findMove(known, library, slug));

/** The sections of a card: the move's own, with the results and options that the roller's other moves lend it. */
export function sectionsFor(move: ComposedMove, sources: readonly EffectSource[], situation: Situation): RollSection[] {
  let sections = move.sections;
  for (const { source, effect } of effectsIn(sources, "results")) {
    const lender = source.move;
    if (!lender || sections.some(({ slug }) => slug === lender.slug) || !conditionsMet(effect.when, situation))
      continue;
    sections = [...(effect.mode === "replace" ? displaced(sections, lender.outcomes) : sections), sectionOf(lender)];
  }

  const lent = effectsIn(sources, "options").filter(({ effect }) => conditionsMet(effect.when, situation));
  const lentTo = (id: string): RollSection["lists"] =>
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
