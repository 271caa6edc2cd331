import { asParty, isSame, type Party } from "../actors/party.ts";
import type { Recipient } from "../content/consequence.ts";
import type { Roll } from "./roll.ts";

/** The immune are left out. */
export function recipients(to: Recipient, roll: Roll): Party[] {
  const targets = roll.targets.filter(({ immune }) => !immune).map(asParty);
  const everyone = (parties: Party[]): Party[] =>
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
