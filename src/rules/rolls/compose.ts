import { unique } from "../../util/lists.ts";
import { findMove, type Repertoire } from "../actors/repertoire.ts";
import { effectsIn, type EffectSource } from "../actors/sources.ts";
import { looksLikeRitual } from "../content/legacy.ts";
import type { Library } from "../content/library.ts";
import type { Move, Outcome } from "../content/move.ts";
import { conditionsMet, type Situation } from "../content/situation.ts";
import type { OrderedSection } from "./roll.ts";

export type FindMove = (slug: string) => Move | undefined;

/** A move with all that it inherits from those it plays as. */
export interface ComposedMove extends Move {
  /** Its own slug first. */
  slugs: string[];
  sections: OrderedSection[];
}

function sectionOf({ name, slug, outcomes, lists }: Move, replaces = false): OrderedSection {
  return { name, slug, outcomes, lists, replaces };
}

/**
 * Adds a section, and removes from the earlier ones the results that it always replaces. Those that it replaces only
 * under conditions stay, for `readRoll` to decide: a copy for each way that they could fail would grow exponentially.
 */
function withSection(sections: readonly OrderedSection[], added: OrderedSection): OrderedSection[] {
  const gone = added.replaces ? added.outcomes.flatMap(({ when, results }) => (when.length ? [] : results)) : [];
  const remainder = (outcome: Outcome): Outcome | [] => {
    const results = outcome.results.filter((result) => !gone.includes(result));
    return results.length || !outcome.results.length ? { ...outcome, results } : [];
  };
  return [...sections.map((section) => ({ ...section, outcomes: section.outcomes.flatMap(remainder) })), added];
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

  const lists = [...move.lists, ...base.lists];
  return {
    ...counted,
    sections: withSection(base.sections, { ...sectionOf(move, playsAs.results === "replace"), lists }),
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
export function sectionsFor(
  move: ComposedMove,
  sources: readonly EffectSource[],
  situation: Situation,
): OrderedSection[] {
  let sections = move.sections;
  for (const { source, effect } of effectsIn(sources, "results")) {
    const lender = source.move;
    if (!lender || sections.some(({ slug }) => slug === lender.slug) || !conditionsMet(effect.when, situation))
      continue;
    sections = withSection(sections, sectionOf(lender, effect.mode === "replace"));
  }

  const lent = effectsIn(sources, "options").filter(({ effect }) => conditionsMet(effect.when, situation));
  const lentTo = (id: string): OrderedSection["lists"] =>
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
