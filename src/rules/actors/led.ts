import { type ItemState, ofType } from "../content/items.ts";
import { GANG_HARM_MAX } from "../followings/casualties.ts";
import type { Following } from "../followings/following.ts";
import { fortuneSnapshot, type FortuneSnapshot } from "../followings/fortune.ts";
import { followingProfile, type FollowingProfile } from "../followings/profile.ts";
import type { AttackProfile } from "../gear/attack-profile.ts";
import type { ActorRef } from "../ref.ts";
import type { FollowingKind } from "../stats.ts";
import { part } from "../sum.ts";
import { type ActiveEffect, adjustedByEffects, effectParts } from "./active-effects.ts";
import { type ActorState, baseSituation, blankSheet, bonusesOf, characterState } from "./state.ts";

/** A following, as its leader's moves see it. */
export interface LedFollowing {
  ref: ActorRef;
  kind: FollowingKind;
  /** The slug of its charter, and of the moves that the charter names. */
  charter: string;
  moves: string[];
  profile: FollowingProfile;
  numbers: { tithe: number; trade: number };
  fortune: FortuneSnapshot | null;
  /** It has taken so much harm that no leader can hold it together. */
  broken: boolean;
  /** The following as a weapon, if it fights. */
  attack: AttackProfile | null;
}

export function ledFollowing(
  ref: ActorRef,
  kind: FollowingKind,
  following: Following,
  items: ItemState[],
  effects: readonly ActiveEffect[] = [],
): LedFollowing {
  const [charter = null] = ofType(items, "charter");
  const own = followingProfile(charter, following);
  const profile = effects.length ? followingProfile(charter, adjustedByEffects(following, kind, effects)) : own;
  const broken = following.harm.value >= GANG_HARM_MAX;
  const attack: AttackProfile = {
    id: ref.uuid,
    name: ref.name,
    harm: [part(ref.name, own.harm.value), ...effectParts(effects, kind, "harm")],
    tags: ["gang", ...profile.tags, ...(broken ? ["broken"] : [])],
    size: profile.size.value,
    item: null,
    wielder: ref,
  };
  return {
    ref,
    kind,
    charter: charter?.slug ?? "",
    moves: charter?.moves ?? [],
    profile,
    numbers: { tithe: profile.tithe.value, trade: profile.trade.value },
    fortune: profile.terms && fortuneSnapshot(profile),
    broken,
    attack: profile.fights ? attack : null,
  };
}

/** Those of the move's kind. If any charter names the move, followings with another charter are left out. */
export function suitedTo(
  followings: LedFollowing[],
  move: { following: FollowingKind | null; slugs: string[] },
): LedFollowing[] {
  const ofKind = followings.filter(({ kind }) => kind === move.following);
  const names = ({ moves }: LedFollowing): boolean => moves.some((slug) => move.slugs.includes(slug));
  return ofKind.some(names) ? ofKind.filter((led) => names(led) || !led.charter) : ofKind;
}

/** A following in a fight, with whatever armor its leader's moves give it. */
export function followingState(
  { ref, kind, profile, attack }: LedFollowing,
  harm: number,
  leader?: ActorState,
): ActorState {
  const sheet = blankSheet();
  sheet.harm.value = harm;
  const lent = leader ? bonusesOf(leader, "followingArmor", { ...baseSituation(leader), following: [kind] }) : [];
  return {
    ...characterState(ref, sheet, []),
    size: profile.size.value,
    extraArmor: [...profile.armor.parts, ...lent],
    attacks: attack ? [attack] : [],
    leader: leader?.ref ?? null,
  };
}
