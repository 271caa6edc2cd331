import { best } from "../../util/lists.ts";
import { ADVANCED_TOTAL, diceTotal, type Tier, tierOf } from "../dice.ts";
import { type Part, phrase, total } from "../sum.ts";
import type { MoveRoll } from "./roll.ts";

export interface TotalLine extends Part {
  id: string;
  struck: boolean;
  /** False if it is struck out, or if stronger help or interference counts instead. */
  counts: boolean;
}

export interface RollTotal {
  lines: TotalLine[];
  total: number | null;
  tier: Tier | null;
  /** The results whose outcomes fit. */
  results: string[];
}

export function totalOfRoll(roll: MoveRoll): RollTotal {
  if (!roll.dice.length) return { lines: [], total: null, tier: roll.fixed, results: roll.fixed ? [roll.fixed] : [] };

  const revisions = Object.entries(roll.revisions).filter(([, { amount }]) => amount !== 0);
  const all = [
    ...roll.modifiers.map((modifier, i) => ({ ...modifier, id: `${i}` })),
    ...revisions.map(([id, { kind, amount, label }]) => ({
      ...phrase(label || kind !== "gm" ? kind : "modifier", amount, label),
      id,
    })),
  ].map((line) => ({ ...line, struck: roll.struck[line.id] === true }));
  const isOutdone = (line: (typeof all)[number]): boolean => {
    const rivals = all.filter(({ term, struck }) => term === line.term && !struck);
    return ["help", "interfere"].includes(line.term) && line !== best(rivals, ({ amount }) => Math.abs(amount));
  };
  const lines = all.map((line) => ({ ...line, counts: !line.struck && !isOutdone(line) }));
  const sum = diceTotal(roll.dice, roll.advantage) + total(lines.filter(({ counts }) => counts));
  const tier = tierOf(sum);
  const advanced = roll.move.advanced && sum >= ADVANCED_TOTAL;
  return { lines, total: sum, tier, results: advanced ? [tier, "advanced"] : [tier] };
}
