import { t } from "../../platform/i18n.ts";
import { droppedDie, type Tier } from "../../rules/dice.ts";
import type { RollResult } from "../../rules/rolls/result.ts";
import type { Part } from "../../rules/sum.ts";
import { partText } from "./words.ts";

/** The colour and shape of a result. Where high is bad, they are turned about. */
export function toneOf(tier: Tier, inverted: boolean): Tier {
  if (!inverted || tier === "partial") return tier;
  return tier === "full" ? "miss" : "full";
}

export const warningText = ({ term, label }: Part): string => (term ? t(`Warning.${term}`, { name: label }) : label);

/** The band with the dice, and the sum under it. `strikable` lets each line be struck out. */
export function resultView({ roll, tier, total, lines, results }: RollResult, strikable = false): object | undefined {
  if (!tier) return undefined;
  const dropped = droppedDie(roll.dice, roll.advantage);
  return {
    tier,
    tone: toneOf(tier, roll.move.inverted),
    label: roll.move.labels[tier] || t(`Result.${results.includes("advanced") ? "advanced" : tier}.name`),
    total: total === null ? "" : `${total}`.replace("-", "−"),
    dice: roll.dice.map((face, i) => ({ face, dropped: i === dropped })),
    lines: lines.map((line) => ({
      ...line,
      strikable,
      text: partText(line),
      why: line.counts ? "" : t(line.struck ? "Card.struck" : "Card.outdone"),
    })),
  };
}
