import { type Belonging, ofType } from "../actors/belonging.ts";
import { blankSheet, characterFigure, type Figure, standing, standingSituation } from "../actors/figure.ts";
import type { Party } from "../actors/party.ts";
import type { Arm } from "../gear/arms.ts";
import type { FollowingKind } from "../stats.ts";
import { part } from "../sum.ts";
import type { FortuneCall } from "./calls.ts";
import type { Following } from "./following.ts";
import { fortuneSnapshot } from "./fortune.ts";
import { followingProfile, type Profile } from "./profile.ts";

/** A following, as its leader's moves see it. */
export interface Command {
  party: Party;
  kind: FollowingKind;
  /** The slug of its charter, and of the moves that the charter names. */
  charter: string;
  moves: string[];
  profile: Profile;
  numbers: { tithe: number; trade: number };
  fortune: FortuneCall | null;
  /** The following as a weapon, if it fights. */
  arm: Arm | null;
}

export function commandOf(party: Party, kind: FollowingKind, following: Following, belongings: Belonging[]): Command {
  const [charter = null] = ofType(belongings, "charter");
  const profile = followingProfile(charter, following);
  const arm: Arm = {
    id: party.uuid,
    name: party.name,
    harm: [part(party.name, profile.harm.value)],
    tags: ["gang", ...profile.tags],
    size: profile.size.value,
    item: null,
    wielder: party,
  };
  return {
    party,
    kind,
    charter: charter?.slug ?? "",
    moves: charter?.moves ?? [],
    profile,
    numbers: { tithe: profile.tithe.value, trade: profile.trade.value },
    fortune: profile.terms && fortuneSnapshot(profile),
    arm: profile.fights ? arm : null,
  };
}

/** Those of the move's kind. Once one's charter names the move, other charters give way: rituals go to a sanctuary. */
export function suitedTo(commands: Command[], move: { following: FollowingKind | null; slugs: string[] }): Command[] {
  const ofKind = commands.filter(({ kind }) => kind === move.following);
  const names = ({ moves }: Command): boolean => moves.some((slug) => move.slugs.includes(slug));
  return ofKind.some(names) ? ofKind.filter((command) => names(command) || !command.charter) : ofKind;
}

/** A following in a fight, with whatever armor its leader's moves give it. */
export function followingFigure({ party, kind, profile, arm }: Command, harm: number, leader?: Figure): Figure {
  const sheet = blankSheet();
  sheet.harm.value = harm;
  const blessings = leader ? standing(leader, "armor", { ...standingSituation(leader), following: [kind] }) : [];
  return {
    ...characterFigure(party, sheet, []),
    size: profile.size.value,
    extraArmor: [
      ...profile.armor.parts,
      ...blessings.filter(({ effect }) => effect.who === "following").map((b) => part(b.source.name, b.effect.amount)),
    ],
    arms: arm ? [arm] : [],
    leader: leader?.party ?? null,
  };
}
