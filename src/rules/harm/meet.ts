import { type ActorState, immunityTo, sizeOf, effectsOf, baseSituation, statSum } from "../actors/state.ts";
import { hasWord } from "../conditions.ts";
import { netAdvantage } from "../dice.ts";
import { type AttackProfile, BARE_HANDS, weaponAttacks, wielded } from "../gear/attacks.ts";
import { withRanges } from "../gear/gear.ts";
import { BY_THE_BOOK, type HouseRules } from "../house.ts";
import type { Composed } from "../rolls/compose.ts";
import { effectsReadLater, planRoll } from "../rolls/plan.ts";
import { rollShape } from "../rolls/roll.ts";
import { parse } from "../../util/shape.ts";
import { DEBILITIES, STAT_MIN } from "../stats.ts";
import { best, part, type Part, phrase, total } from "../sum.ts";
import { armorSum } from "./armor.ts";
import { type Blow, blowShape, type BlowEdits, type IncomingHarm } from "./blow.ts";
import { hxPerSegment } from "./bond.ts";
import { hitPointsOf } from "./hit-points.ts";
import { afterArmor } from "./sum.ts";

/** What someone could strike back with, their best first. */
export function attacksOf(actorState: ActorState): AttackProfile[] {
  const weapons = [...actorState.arms, ...weaponAttacks(actorState)];
  const first = best(weapons, ({ harm, item }) => (item?.spent ? -1 : total(harm)));
  return [...(first ? [first] : []), ...weapons.filter((arm) => arm !== first), BARE_HANDS];
}

/** A blow struck with no roll of its own: a foe's answer, or an NPC's attack. */
export function struckWith(threat: IncomingHarm, attacker: ActorState, chosen: AttackProfile): IncomingHarm {
  const arm = wielded(chosen, attacker);
  const situation = { ...baseSituation(attacker), weapon: withRanges(arm.tags) };
  const bonuses = effectsOf(attacker, "harm", situation).map(({ source, effect }) => part(source.name, effect.amount));
  return { ...threat, cause: arm.name, harm: [...arm.harm, ...bonuses], tags: arm.tags, size: arm.size };
}

export interface Meeting {
  /** Left out for someone who has no sheet. */
  victim?: ActorState;
  draft: BlowEdits;
  /** The move that a PC rolls on being harmed, if the table uses one. */
  sufferHarm?: Composed;
  house?: HouseRules;
}

/** Fills in the victim's side of a blow. All that it then lacks is the dice. */
export function meet(threat: IncomingHarm, { victim, draft, sufferHarm, house = BY_THE_BOOK }: Meeting): Blow {
  const harm = draft.harm === null ? threat.harm : [phrase("stated", draft.harm)];
  const blow: Blow = {
    ...parse(blowShape),
    ...threat,
    harm,
    adjust: draft.adjust,
    spared: draft.spared ?? threat.spared,
    assistants: draft.assistants,
    advantage: netAdvantage([threat.advantage, draft.advantage]),
  };
  const worn = (term: string, amount: number): Part[] =>
    amount && !hasWord(threat.tags, "ap") ? [phrase(term, amount)] : [];
  const counted = house.wounds === "hp" && !hasWord(threat.tags, "s-harm");
  if (!victim) {
    const armor = [...worn("armor", draft.armor), ...worn("cover", draft.cover)];
    return {
      ...blow,
      victimSize: draft.size,
      armor,
      hp: counted && draft.size === "lone" ? { max: 0, dice: [] } : null,
    };
  }

  const hp = counted ? hitPointsOf(victim) : null;
  Object.assign(blow, {
    victimSize: sizeOf(victim),
    armor: [...armorSum(victim, threat.tags).parts, ...worn("cover", draft.cover)],
    immune: immunityTo(victim, [...threat.tags, ...threat.moveTags]),
    before: hp?.damage ?? victim.sheet.harm.value,
    hp: hp && { max: hp.max, dice: [] },
    leader: victim.leader,
  });
  if (victim.party.kind !== "pc" || blow.immune || hasWord(threat.tags, "s-harm")) return blow;

  return {
    ...blow,
    bond: hxPerSegment(effectsOf(victim, "bond"), "harm"),
    // A debility on a stat that is already at the floor would cost nothing.
    debilities: (house.debilities && !hp ? DEBILITIES : []).filter(
      (stat) => !victim.sheet.debilities[stat] && statSum(victim, stat).value > STAT_MIN,
    ),
    suffer:
      sufferHarm && threat.rolled && house.sufferHarm && !hp
        ? planRoll(victim, sufferHarm, { spend: afterArmor(blow).value }).roll
        : {
            ...parse(rollShape),
            roller: victim.party,
            effects: effectsReadLater(victim.sources, baseSituation(victim)),
          },
  };
}
