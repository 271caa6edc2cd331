import { type ItemState, ofType } from "../actors/items.ts";
import { blankSheet, characterState, type ActorState, effectsOf, baseSituation } from "../actors/state.ts";
import type { ActorRef } from "../actors/ref.ts";
import type { AttackProfile } from "../gear/attacks.ts";
import type { FollowingKind } from "../stats.ts";
import { part } from "../sum.ts";
import type { FortuneCall } from "./calls.ts";
import type { Following } from "./following.ts";
import { fortuneSnapshot } from "./fortune.ts";
import { followingProfile, type Profile } from "./profile.ts";

/** A following, as its leader's moves see it. */
export interface LedFollowing {
  party: ActorRef;
  kind: FollowingKind;
  /** The slug of its charter, and of the moves that the charter names. */
  charter: string;
  moves: string[];
  profile: Profile;
  numbers: { tithe: number; trade: number };
  fortune: FortuneCall | null;
  /** The following as a weapon, if it fights. */
  arm: AttackProfile | null;
}

export function ledFollowing(
  party: ActorRef,
  kind: FollowingKind,
  following: Following,
  ownedItems: ItemState[],
): LedFollowing {
  const [charter = null] = ofType(ownedItems, "charter");
  const profile = followingProfile(charter, following);
  const arm: AttackProfile = {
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
export function suitedTo(
  commands: LedFollowing[],
  move: { following: FollowingKind | null; slugs: string[] },
): LedFollowing[] {
  const ofKind = commands.filter(({ kind }) => kind === move.following);
  const names = ({ moves }: LedFollowing): boolean => moves.some((slug) => move.slugs.includes(slug));
  return ofKind.some(names) ? ofKind.filter((command) => names(command) || !command.charter) : ofKind;
}

/** A following in a fight, with whatever armor its leader's moves give it. */
export function followingState(
  { party, kind, profile, arm }: LedFollowing,
  harm: number,
  leader?: ActorState,
): ActorState {
  const sheet = blankSheet();
  sheet.harm.value = harm;
  const blessings = leader ? effectsOf(leader, "armor", { ...baseSituation(leader), following: [kind] }) : [];
  return {
    ...characterState(party, sheet, []),
    size: profile.size.value,
    extraArmor: [
      ...profile.armor.parts,
      ...blessings.filter(({ effect }) => effect.who === "following").map((b) => part(b.source.name, b.effect.amount)),
    ],
    arms: arm ? [arm] : [],
    leader: leader?.party ?? null,
  };
}
