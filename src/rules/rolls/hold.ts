import { parse } from "../../util/shape.ts";
import { consequence } from "../content/consequence.ts";
import type { Move, Option } from "../content/move.ts";
import { conditionsMet } from "../content/situation.ts";
import type { Pool } from "../held.ts";
import { asCost, planChange, type PlannedChange } from "../ledger/change.ts";
import type { ActorRef } from "../ref.ts";
import { phrase } from "../sum.ts";

/** What the pool can be spent on. */
export function spendOptions(move: Move, pool: Pool): Option[] {
  const result = pool.result === "advanced" ? ["full", "advanced"] : [pool.result ?? []].flat();
  const situation = { target: [pool.over?.kind === "pc" ? "pc" : "npc"], result };
  return move.spends
    .flatMap((id) => move.lists.find((list) => list.id === id)?.options ?? [])
    .filter(({ id, when }) => conditionsMet(when, situation) && !(move.spendsDiffer && pool.used.includes(id)));
}

export const spendCost = (option: Option, pool: Pool): number => (option.spendsAll ? pool.amount : option.cost);

/** Hold is spent by making a move with no dice, whose one outcome is the option. */
export function spendingMove(move: Move, option: Option, pool: Pool): Move {
  const forward = parse(consequence, { type: "modifier", label: move.name, amount: pool.forward });
  const strikes = option.consequences.some(({ type }) => type === "strike");
  const consequences = pool.forward ? [...option.consequences, forward] : option.consequences;
  return {
    ...move,
    trigger: "",
    rolls: [],
    limits: [],
    fixed: null,
    cost: null,
    playsAs: null,
    weapon: null,
    armed: strikes,
    target: strikes ? "foes" : "optional",
    outcomes: [{ results: [], when: [], text: option.text, picks: [], consequences }],
  };
}

export function planHoldSpend(
  keeper: ActorRef,
  id: string,
  pool: Pool,
  amount: number,
  option?: string,
): PlannedChange {
  const change = { type: "hold", id, pool: { ...pool, amount: 0 }, amount: -amount, option } as const;
  const unused = option === undefined ? [] : [{ path: `hold.${id}.used`, lacks: option }];
  return asCost(planChange(keeper, `spend~${id}`, change, phrase("holdSpent", amount, pool.label)), ...unused);
}
