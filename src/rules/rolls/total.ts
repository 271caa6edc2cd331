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

  const isStruck = (id: string): boolean => roll.struck[id] === true;
  const revisions = Object.entries(roll.revisions).filter(([, { amount }]) => amount !== 0);
  const strongest = (kind: string): string | undefined =>
    best(
      revisions.filter(([id, revision]) => revision.kind === kind && !isStruck(id)),
      ([, { amount }]) => Math.abs(amount),
    )?.[0];

  const lines: TotalLine[] = [
    ...roll.modifiers.map((modifier, i) => ({ ...modifier, id: `${i}`, counts: true })),
    ...revisions.map(([id, { kind, amount, label }]) => ({
      ...phrase(label || kind !== "gm" ? kind : "modifier", amount, label),
      id,
      counts: kind === "gm" || kind === "hold" || strongest(kind) === id,
    })),
  ].map((line) => ({ ...line, struck: isStruck(line.id), counts: line.counts && !isStruck(line.id) }));

  const sum = diceTotal(roll.dice, roll.advantage) + total(lines.filter(({ counts }) => counts));
  const tier = tierOf(sum);
  const advanced = roll.move.advanced && sum >= ADVANCED_TOTAL;
  return { lines, total: sum, tier, results: advanced ? [tier, "advanced"] : [tier] };
}
