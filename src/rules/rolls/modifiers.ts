import type { Modifier } from "../actors/character.ts";
import { isSame, type ActorRef } from "../actors/ref.ts";
import { hasWord, type Situation } from "../conditions.ts";
import { part, type Part, phrase } from "../sum.ts";

/** A modifier that does not name the move never touches a roll on which high is bad. */
export function applies(
  modifier: Modifier,
  situation: Situation,
  targets: readonly ActorRef[],
  inverted: boolean,
): boolean {
  const { moves, fact, against } = modifier;
  const named = moves.some((slug) => situation.move?.includes(slug));
  if (!named && (moves.length > 0 || inverted)) return false;
  if (fact && !hasWord(situation.fact ?? [], fact)) return false;
  return !against || targets.some((target) => isSame(target, against));
}

/** How a modifier shows in the sum of a roll. */
export function linesFor({ label, amount, kind, advantage }: Modifier): Part[] {
  const edge = advantage ? [phrase(advantage > 0 ? "advantage" : "disadvantage", 0, label)] : [];
  return amount || !advantage ? [label ? part(label, amount) : phrase(kind, amount), ...edge] : edge;
}
