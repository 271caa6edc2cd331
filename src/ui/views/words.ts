import { actorAt } from "../../platform/documents.ts";
import { hasString, signed, t } from "../../platform/i18n.ts";
import { isKnown } from "../../play/sight.ts";
import type { AttackProfile } from "../../rules/gear/attack-profile.ts";
import type { Modifier, Pool } from "../../rules/held.ts";
import type { ActorRef } from "../../rules/ref.ts";
import { DEBILITIES, isOneOf, ROLL_STATS } from "../../rules/stats.ts";
import type { Part } from "../../rules/sum.ts";

/** A line of a sum, without its number. */
export function partName({ term, label }: Part): string {
  if (!term) return label;
  if (isOneOf(ROLL_STATS, term)) return t(`Addend.${term}`);
  return t(`Part.${term}`, { name: term === "debility" ? debilityName(label) : label });
}

export const debilityName = (stat: string): string => (isOneOf(DEBILITIES, stat) ? t(`Stat.${stat}.debility`) : stat);

const UNNUMBERED = ["advantage", "disadvantage", "noDamage"];

export function partText(part: Part): string {
  if (UNNUMBERED.includes(part.term)) return partName(part);
  const text = `${partName(part)} ${signed(part.amount)}`;
  return isOneOf(ROLL_STATS, part.term) && part.label ? t("Roll.swapped", { stat: text, name: part.label }) : text;
}

export const sumText = (parts: readonly Part[]): string => parts.map(partText).join(" · ");

/** For a quantity such as harm or armor, whose first line is no bonus and takes no sign. */
export function amountText(parts: readonly Part[]): string {
  return parts
    .map((part, i) =>
      i || part.amount < 0 || UNNUMBERED.includes(part.term) ? partText(part) : `${partName(part)} ${part.amount}`,
    )
    .join(" · ");
}

/** How a card words one of its changes. */
export function changeText({ term, label, amount }: Part): string {
  const name = term === "debility" ? debilityName(label) : label;
  const key = !label && hasString(`Change.${term}Plain`) ? `${term}Plain` : term;
  const stat = term === "debility" ? t(`Addend.${label}`) : "";
  return t(`Change.${key}`, { name, stat, amount: Math.abs(amount), signed: signed(amount) });
}

/** Someone whom this user has not seen is not named. */
export function nameOf({ uuid, name }: Pick<ActorRef, "uuid" | "name">): string {
  const actor = actorAt(uuid);
  if (actor && !isKnown(actor)) return t("Whom.unseen");
  return name || t("Whom.foe");
}

export const armName = ({ name }: Pick<AttackProfile, "name">): string => name || t("Part.unarmed");

export function poolName({ label, over, heldFor }: Pool): string {
  if (heldFor) return t("Hold.heldFor", { move: label, name: heldFor });
  return over?.name ? t("Hold.over", { move: label, name: nameOf(over) }) : label;
}

/** Such as "+1 forward" or "advantage ongoing". */
export function modifierSize({ amount, advantage, kind }: Modifier): string {
  const edge = advantage && t(`Advantage.${advantage > 0 ? "with" : "against"}`);
  return [(amount || !edge) && signed(amount), edge, t(`Part.${kind}`)].filter(Boolean).join(" ");
}

/** What a modifier is for, after its name. `moveName` finds a move's name by its slug. */
export function modifierScope({ label, moves, fact, against }: Modifier, moveName: (slug: string) => string): string {
  const scopes = [...moves.map(moveName), fact, against ? t("Modifier.against", { name: nameOf(against) }) : ""];
  return [label, ...scopes].filter(Boolean).join(" · ");
}
