import { unique } from "../../util/lists.ts";
import type { ConsequenceOf } from "../content/consequence.ts";
import { planExperience, planHx, planModifier } from "../ledger/change.ts";
import { asRef } from "../ref.ts";
import { planResource } from "../rolls/resources.ts";
import { bonusesOn } from "../rolls/result.ts";
import type { RollSection } from "../rolls/roll.ts";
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

/** Numbers a move's modifiers that share a label but apply to different rolls. */
function variantOf(modifier: ConsequenceOf<"modifier">, { outcomes, lists }: RollSection): number {
  const scope = ({ moves, fact }: ConsequenceOf<"modifier">): string => JSON.stringify([moves, fact]);
  const scopes = [...outcomes, ...lists.flatMap(({ options }) => options)]
    .flatMap(({ consequences }) => consequences)
    .flatMap((c) => (c.type === "modifier" && c.label === modifier.label && c.kind === modifier.kind ? scope(c) : []));
  return unique(scopes).indexOf(scope(modifier));
}

export const MODIFIER: ConsequenceKind<ConsequenceOf<"modifier">> = {
  changes(consequence, cause, cardId) {
    const { to, label, amount, advantage, kind, moves, fact, againstTarget, lasts } = consequence;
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
      role: null,
    };
    return characterRecipients(to, cause).map((who) =>
      planModifier(who, cardId, modifier, variantOf(consequence, section)),
    );
  },
};
