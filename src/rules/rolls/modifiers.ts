import { best } from "../../util/lists.ts";
import { hasWord, type Situation } from "../content/situation.ts";
import type { Modifier } from "../held.ts";
import { type ActorRef, isSame } from "../ref.ts";
import { type Part, part, phrase } from "../sum.ts";

/** On a roll where high is bad, a modifier applies only if it names the move. */
export function modifierApplies(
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

/** Of the help given before a roll only the strongest counts, and so too of the interference. */
export function withoutWeaker(modifiers: readonly Modifier[]): Modifier[] {
  const strongest = (role: Modifier["role"]): Modifier | undefined =>
    best(
      modifiers.filter((other) => other.role === role),
      ({ amount }) => Math.abs(amount),
    );
  return modifiers.filter((modifier) => !modifier.role || modifier === strongest(modifier.role));
}

/** The modifiers to list, by id: those that would count. */
export function modifiersInForce(held: Record<string, Modifier>): [string, Modifier][] {
  const counted = withoutWeaker(Object.values(held));
  return Object.entries(held).filter(([, modifier]) => counted.includes(modifier));
}

/** Removes a listed modifier. The weaker help behind it goes too, or it would come back in its place. */
export function dropModifier(held: Record<string, Modifier>, id: string): void {
  const role = held[id]?.role;
  for (const [key, other] of Object.entries(held)) if (key === id || (role && other.role === role)) delete held[key];
}

/** How a modifier shows in the sum of a roll. */
export function linesFor({ label, amount, kind, advantage, role }: Modifier): Part[] {
  if (role) return [phrase(role, amount, label)];
  const edge = advantage ? [phrase(advantage > 0 ? "advantage" : "disadvantage", 0, label)] : [];
  return amount || !advantage ? [label ? part(label, amount) : phrase(kind, amount), ...edge] : edge;
}
