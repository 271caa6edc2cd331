import type { ConsequenceOf } from "../content/consequence.ts";
import { planExperience, planHx, planModifier } from "../ledger/change.ts";
import { asRef } from "../ref.ts";
import { planResource } from "../rolls/resources.ts";
import { bonusesOn } from "../rolls/result.ts";
import { total } from "../sum.ts";
import { characterRecipients, type ConsequenceKind } from "./kind.ts";

export const EXPERIENCE: ConsequenceKind<ConsequenceOf<"experience">> = {
  changes: ({ to, amount }, cause) =>
    characterRecipients(to, cause).map((who) => planExperience(who, cause.section.slug, amount, cause.section.name)),
};

export const HX_GAIN: ConsequenceKind<ConsequenceOf<"hx">> = {
  changes({ to, amount }, cause) {
    const { targets, roller } = cause.result.roll;
    const other = to === "self" ? targets[0] : roller;
    if (other?.kind !== "pc") return [];
    return characterRecipients(to, cause)
      .filter(({ uuid }) => uuid !== other.uuid)
      .map((who) => planHx(who, cause.section.slug, other, amount));
  },
};

export const RESOURCE: ConsequenceKind<ConsequenceOf<"resource">> = {
  changes({ to, resource, amount }, cause) {
    // The card knows only the roller's kit.
    if (resource === "stock" && to !== "self") return [];
    const { result, section } = cause;
    return characterRecipients(to, cause).map((who) =>
      planResource(who, result.roll.purse, section.slug, resource, amount),
    );
  },
};

export const MODIFIER: ConsequenceKind<ConsequenceOf<"modifier">> = {
  changes({ to, label, amount, advantage, kind, moves, fact, againstTarget, lasts }, cause, cardId) {
    const { result, section } = cause;
    const [target] = result.roll.targets;
    if (againstTarget && target?.immune) return [];
    const modifier = {
      label: label || section.name,
      amount: amount + total(bonusesOn(result, "boost.modifier")),
      advantage,
      kind,
      moves,
      fact,
      // An unnamed target could never be matched later, so the modifier then applies to any roll.
      against: againstTarget && target?.name ? asRef(target) : null,
      lasts,
    };
    return characterRecipients(to, cause).map((who) => planModifier(who, cardId, modifier));
  },
};
