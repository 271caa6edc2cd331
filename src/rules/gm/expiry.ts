import type { Data } from "../../util/paths.ts";
import type { Character } from "../actors/character.ts";
import type { Repertoire } from "../actors/repertoire.ts";
import { hasWord, wordsOn } from "../content/situation.ts";
import type { Following } from "../followings/following.ts";
import { planChange, type PlannedChange, planSet } from "../ledger/change.ts";
import type { WordsChange } from "../ledger/kinds/words.ts";
import type { ActorRef } from "../ref.ts";
import { phrase } from "../sum.ts";

/** What a character has that can run out: hold and modifiers by id, and facts by their words. */
export interface Expiring {
  hold: string[];
  modifiers: string[];
  facts: string[];
}

/** A fight in the tracker, with all that it takes to create it again. */
export type StoredFight = Data & { _id: string };

/** A fact that a move checks at the start of a session is meant to outlast the scene. */
export const enduringFacts = ({ moves }: Repertoire): string[] =>
  moves
    .filter(({ move }) => move.occasion === "session-start")
    .flatMap(({ move }) => [...move.rolls, ...move.outcomes].flatMap(({ when }) => wordsOn("fact", when)));

export function expiringWith({ hold, modifiers, facts }: Character, span: "scene" | "session"): Expiring {
  const ids = (things: Record<string, { lasts: string }>): string[] =>
    Object.keys(things).filter((id) => things[id]?.lasts === span);
  return { hold: ids(hold), modifiers: ids(modifiers), facts: span === "scene" ? facts : [] };
}

/** Removes these from the character. Any that are already gone are skipped. */
export function planExpiry(who: ActorRef, character: Character, passing: Expiring): PlannedChange[] {
  const removals = (kind: "hold" | "modifiers", term: string): PlannedChange[] =>
    Object.entries<{ amount: number; label: string }>(character[kind])
      .filter(([id]) => passing[kind].includes(id))
      .map(([id, { amount, label }]) => planSet(who, `${kind}.${id}`, undefined, phrase(term, amount, label)));
  const ended = character.facts.filter((fact) => hasWord(passing.facts, fact));
  const change: WordsChange = { type: "words", path: "facts", add: [], remove: ended };
  return [
    ...removals("hold", "holdEnded"),
    ...removals("modifiers", "modifierEnded"),
    ...(ended.length ? [planChange(who, "facts", change, phrase("factsEnded", 0, ended.join(", ")))] : []),
  ];
}

/** Removes a fortune's barter for one session. The rest of the fortune lasts until it is rolled again. */
export function planFortuneExpiry(who: ActorRef, { fortune }: Following): PlannedChange[] {
  if (!fortune) return [];
  // It is set even when it has all been spent, or undoing a spend would bring some into the next session.
  return [planSet(who, "fortune.barter", 0, fortune.barter ? phrase("fortune-expired", fortune.barter) : phrase(""))];
}
