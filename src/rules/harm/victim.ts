import { parse } from "../../util/shape.ts";
import { lasting } from "../actors/active-effects.ts";
import { wielded } from "../actors/attacks.ts";
import { inBattle } from "../actors/battle.ts";
import { type ActorState, baseSituation, bonusesOf, immunityTo, sizeOf, statSum } from "../actors/state.ts";
import { hasWord } from "../content/situation.ts";
import { netAdvantage } from "../dice.ts";
import type { AttackProfile } from "../gear/attack-profile.ts";
import { withRanges } from "../gear/gear.ts";
import { BY_THE_BOOK, type HouseRules } from "../house.ts";
import type { ComposedMove } from "../rolls/compose.ts";
import { effectsToStore, planRoll, purseOf } from "../rolls/plan.ts";
import { rollShape } from "../rolls/roll.ts";
import { DEBILITIES, type Debility, STAT_MIN } from "../stats.ts";
import { nonZero, type Part, part, phrase, total } from "../sum.ts";
import { type IncomingHarm, isSuffered } from "../wounds/incoming.ts";
import type { WoundTrack } from "../wounds/track.ts";
import { woundRules, woundsOf } from "../wounds/wounds.ts";
import { armorSum } from "./armor.ts";
import { type Blow, type BlowEdits, blowShape } from "./blow.ts";
import { afterArmor } from "./sum.ts";

/** Harm dealt with no roll of its own: a foe's counterattack, or an NPC's attack. */
export function struckWith(incoming: IncomingHarm, striker: ActorState, chosen: AttackProfile): IncomingHarm {
  const attacker = inBattle(striker, incoming.battle);
  const { name, harm, tags, size } = wielded(chosen, attacker);
  const bonuses = bonusesOf(attacker, "harm", { ...baseSituation(attacker), weapon: withRanges(tags) });
  return { ...incoming, cause: name, harm: [...harm, ...bonuses], tags, size };
}

export interface BlowContext {
  /** Left out for someone who has no sheet. */
  victim?: ActorState;
  draft: BlowEdits;
  /** The move that a PC rolls on being harmed, if the library has one. */
  sufferHarm?: ComposedMove;
  house: HouseRules;
}

const storedHp = ({ maxHp }: WoundTrack): Blow["hp"] => (maxHp === null ? null : { max: maxHp, dice: [] });

/** Fills in the victim's side of incoming harm. The blow then lacks only its dice. */
export function blowAgainst(incoming: IncomingHarm, context: BlowContext): Blow {
  const { draft, sufferHarm, house } = context;
  const victim = context.victim && inBattle(context.victim, incoming.battle);
  const blow: Blow = {
    ...parse(blowShape),
    ...incoming,
    harm: draft.harm === null ? incoming.harm : [phrase("stated", draft.harm)],
    adjust: draft.adjust,
    spared: draft.spared ?? incoming.spared,
    assistants: draft.assistants,
    advantage: netAdvantage([incoming.advantage, draft.advantage]),
  };
  const unlessAp = (term: string, amount: number): Part[] =>
    hasWord(incoming.tags, "ap") ? [] : nonZero(term, amount);
  const cover = unlessAp("cover", draft.cover);
  // S-harm stuns and marks nothing, so it needs no hit points or dice.
  const stuns = hasWord(incoming.tags, "s-harm");
  const counting = stuns ? BY_THE_BOOK : house;
  if (!victim) {
    const track = woundRules(counting).track(draft.size === "lone" ? "npc" : "following", 0);
    return {
      ...blow,
      victimSize: draft.size,
      armor: [...unlessAp("armor", draft.armor), ...cover],
      hp: storedHp(track),
    };
  }

  const { track, value } = woundsOf(victim, counting);
  Object.assign(blow, {
    victimSize: sizeOf(victim),
    armor: isSuffered(incoming) ? [] : [...armorSum(victim, incoming.tags).parts, ...cover],
    immune: immunityTo(victim, [...incoming.tags, ...incoming.moveTags]),
    before: value,
    hp: storedHp(track),
    leader: victim.leader,
  });
  if (victim.ref.kind !== "pc" || blow.immune || stuns) return blow;

  const rolls = woundRules(house).sufferHarm && house.sufferHarm && incoming.rolled;
  const plan = rolls && sufferHarm ? planRoll(victim, sufferHarm, { spend: afterArmor(blow).value }) : undefined;
  const forwards = (plan?.forwards ?? []).map(([id, { label, amount }]) => [id, part(label, amount)] as const);
  return {
    ...blow,
    bond: total(bonusesOf(victim, "bond.harm")),
    debilities: openDebilities(victim, house),
    forwards: Object.fromEntries(forwards),
    suffer: plan?.roll ?? {
      ...parse(rollShape),
      roller: victim.ref,
      situation: baseSituation(victim),
      purse: purseOf(victim),
      effects: effectsToStore(victim.sources, baseSituation(victim)),
    },
  };
}

/** A debility on a stat that is already at the floor would cost nothing. */
export function openDebilities(victim: ActorState, house: HouseRules): Debility[] {
  return (woundRules(house).sufferHarm && house.debilities ? DEBILITIES : []).filter(
    (stat) => !victim.sheet.debilities[stat] && statSum(lasting(victim), stat).value > STAT_MIN,
  );
}
