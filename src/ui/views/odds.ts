import { t } from "../../platform/i18n.ts";
import { odds, TIERS } from "../../rules/dice.ts";
import type { RollPlan } from "../../rules/rolls/plan.ts";
import { total } from "../../rules/sum.ts";
import { toneOf, warningText } from "./result.ts";
import { changeText, sumText } from "./words.ts";

/** What a roll would add and cost, and the chance of each result. */
export function oddsView({ roll, costs }: RollPlan): object {
  const chances = odds(total(roll.modifiers), roll.advantage);
  return {
    sum: sumText(roll.modifiers),
    warnings: roll.warnings.map(warningText),
    costs: costs.map(({ say }) => changeText(say)).join(" · "),
    odds: (roll.addend ? TIERS : []).map((tier) => ({
      tone: toneOf(tier, roll.move.inverted),
      label: roll.move.labels[tier] || t(`Result.${tier}.short`),
      percent: Math.round((100 * chances[tier]) / chances.throws),
    })),
  };
}
