import { numberText, t } from "../../platform/i18n.ts";
import { droppedDie, type Tier } from "../../rules/dice.ts";
import type { RollResult } from "../../rules/rolls/result.ts";
import type { TotalLine } from "../../rules/rolls/total.ts";
import type { Part } from "../../rules/sum.ts";
import type { Maybe } from "../kit/templates.ts";
import { partText } from "./words.ts";

/** The colour and shape in which a result is shown. */
export type Tone = Tier | "";

/** On an inverted move, a high roll is the bad one. */
export function toneOf(tier: Tier, inverted: boolean): Tier {
  if (!inverted || tier === "partial") return tier;
  return tier === "full" ? "miss" : "full";
}

export const rollWarningText = ({ term, label, amount }: Part): string =>
  term ? t(`Warning.${term}`, { name: label, amount }) : label;

/** For the partial "ds-result": the band with the dice, and the sum under it. */
export interface ResultView {
  tier: Tier;
  tone: Tone;
  label: string;
  total: string;
  dice: { face: number; dropped: boolean }[];
  lines: (TotalLine & { strikable: boolean; text: string; why: string })[];
}

/** `strikable` lets each line of the sum be struck out. */
export function resultView({ roll, tier, total, lines, results }: RollResult, strikable = false): Maybe<ResultView> {
  if (!tier) return undefined;
  const dropped = droppedDie(roll.dice, roll.advantage);
  return {
    tier,
    tone: toneOf(tier, roll.move.inverted),
    label: roll.move.labels[tier] || t(`Result.${results.includes("advanced") ? "advanced" : tier}.name`),
    total: total === null ? "" : numberText(total),
    dice: roll.dice.map((face, i) => ({ face, dropped: i === dropped })),
    lines: lines.map((line) => ({
      ...line,
      strikable,
      text: partText(line),
      why: line.counts ? "" : t(line.struck ? "Card.struck" : "Card.outdone"),
    })),
  };
}
