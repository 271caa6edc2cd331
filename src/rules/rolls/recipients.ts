import { asRef, isSame, type ActorRef } from "../ref.ts";
import type { Recipient } from "../content/consequence.ts";
import { causesIn } from "../content/move.ts";
import type { ComposedMove } from "./compose.ts";
import type { MoveRoll } from "./roll.ts";

/** The immune are left out. */
export function recipients(to: Recipient, roll: MoveRoll): ActorRef[] {
  const targets = roll.targets.filter(({ immune }) => !immune).map(asRef);
  const everyone = (refs: ActorRef[]): ActorRef[] =>
    refs.filter((ref, i) => refs.findIndex((other) => isSame(other, ref)) === i);
  switch (to) {
    case "self":
      return [roll.roller];
    case "target":
      return targets;
    case "following":
      return roll.following ? [roll.following] : [];
    case "party":
      return everyone([roll.roller, ...(roll.targets.length ? targets : roll.companions)]);
    case "others":
      return everyone([...targets, ...roll.companions]).filter(({ uuid }) => uuid !== roll.roller.uuid);
    case "area":
      return everyone(roll.area ?? targets).filter(({ uuid }) => uuid !== roll.roller.uuid);
  }
}

/** Such a move may be aimed at its own maker. */
export const healsTarget = ({ sections }: ComposedMove): boolean =>
  sections
    .flatMap(causesIn)
    .some(({ consequences }) => consequences.some((c) => c.type === "heal" && c.to === "target"));

/** Whether any consequence could reach the whole party. Only then does the card store who was in it. */
export function reachesParty({ sections, effects }: Pick<MoveRoll, "sections" | "effects">): boolean {
  const own = sections.flatMap(causesIn);
  const reactions = effects.flatMap(({ effect }) => (effect.type === "react" ? effect.consequences : []));
  // A reaction may heal anyone who comes to interfere, and so needs all their hit points.
  if (reactions.some(({ type }) => type === "heal" || type === "death")) return true;
  const all = [...own.flatMap(({ consequences }) => consequences), ...reactions];
  return all.some((c) => "to" in c && ["party", "others", "area"].includes(c.to));
}
