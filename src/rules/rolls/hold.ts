import type { Pool } from "../actors/character.ts";
import { asRef, type ActorRef } from "../actors/ref.ts";
import { conditionsMet } from "../conditions.ts";
import { consequence, type ConsequenceOf } from "../content/consequence.ts";
import type { Move, Option } from "../content/move.ts";
import { planChange, type PlannedChange } from "../ledger/change.ts";
import { parse } from "../../util/shape.ts";
import { stableId } from "../../util/slug.ts";
import { phrase } from "../sum.ts";
import { boostTo, type TriggeredConsequence, type RollResult } from "./read.ts";

/** One pool for each move, holder and subject. */
export function poolId({ move, holder, heldFor, over }: Pool): string {
  return stableId(move, holder, heldFor, over?.uuid || (over?.name.toLowerCase() ?? ""));
}

/** A PC who gains hold over the roller keeps it on their own sheet. The GM's is kept on the roller's. */
export function planHold(
  reading: RollResult,
  { consequence: hold, section }: TriggeredConsequence<ConsequenceOf<"hold">>,
): PlannedChange[] {
  const { roller, targets } = reading.roll;
  const target = targets[0];
  if (target?.immune) return [];
  const terms = { move: section.slug, label: section.name, amount: 0, forward: hold.forward, lasts: hold.lasts };
  const pool: Pool = {
    ...terms,
    holder: "owner",
    heldFor: "",
    used: [],
    over: target ? asRef(target) : null,
    result: reading.results.includes("advanced") ? "advanced" : reading.tier,
  };

  let keeper = roller;
  if (hold.holder === "gm") pool.holder = "gm";
  if (hold.holder === "target") {
    pool.over = roller;
    if (target?.kind === "pc") keeper = target;
    else Object.assign(pool, { holder: "gm", heldFor: target?.name ?? "" });
  }
  const amount = hold.amount + (hold.holder === "roller" ? boostTo(reading, "hold") : 0);
  const id = poolId(pool);
  const say = phrase(pool.holder === "gm" ? "gmHold" : "hold", amount, section.name);
  return [planChange(keeper, `hold~${id}`, { type: "hold", id, pool, amount }, say)];
}

/** What the pool can be spent on. */
export function spendOptions(move: Move, pool: Pool): Option[] {
  const result = pool.result === "advanced" ? ["full", "advanced"] : [pool.result ?? []].flat();
  const situation = { target: [pool.over?.kind === "pc" ? "pc" : "npc"], result };
  return move.spends
    .flatMap((id) => move.lists.find((list) => list.id === id)?.options ?? [])
    .filter(({ id, when }) => conditionsMet(when, situation) && !(move.spendsDiffer && pool.used.includes(id)));
}

export const spendCost = (option: Option, pool: Pool): number => (option.spendsAll ? pool.amount : option.cost);

/** Spending is itself a move without dice, whose one outcome is the option. */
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
  return { ...planChange(keeper, `spend~${id}`, change, phrase("holdSpent", amount, pool.label)), cost: true };
}
