import { asRef, isSame, type ActorRef } from "../actors/ref.ts";
import type { Recipient } from "../content/consequence.ts";
import type { Roll } from "./roll.ts";

/** The immune are left out. */
export function recipients(to: Recipient, roll: Roll): ActorRef[] {
  const targets = roll.targets.filter(({ immune }) => !immune).map(asRef);
  const everyone = (parties: ActorRef[]): ActorRef[] =>
    parties.filter((party, i) => parties.findIndex((other) => isSame(other, party)) === i);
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
  }
}

/** Whether anything on the card could reach the whole party. Only then need the card remember who that was. */
export function reachesParty({ sections, effects }: Pick<Roll, "sections" | "effects">): boolean {
  const causes = [
    ...sections.flatMap(({ outcomes, lists }) => [...outcomes, ...lists.flatMap(({ options }) => options)]),
    ...effects.flatMap(({ effect }) => (effect.type === "react" ? effect : [])),
  ];
  return causes.some(({ consequences }) =>
    consequences.some((c) => "to" in c && (c.to === "party" || c.to === "others")),
  );
}
