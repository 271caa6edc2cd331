import { characterOf, refOf } from "../../data/read.ts";
import { loadLibrary, type Library } from "../../library/library.ts";
import { actorAt, editSystem, type GameActor, type Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import type { Character, Pool } from "../../rules/actors/character.ts";
import { type Move, moveFields, type Option, option } from "../../rules/content/move.ts";
import type { Blow } from "../../rules/harm/blow.ts";
import { spendCost, spendingMove, spendOptions, planHoldSpend } from "../../rules/rolls/hold.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse, record } from "../../util/shape.ts";
import { repertoire, requireOwner } from "../actors.ts";
import { freshRollOf } from "./help.ts";
import { withHooks } from "../hooks.ts";
import { attemptWith, knownMove, perform } from "./roll.ts";

/** A pool of hold, and what it can be spent on. */
export interface Purse {
  actor: GameActor;
  id: string;
  pool: Pool;
  move: Move;
  options: Option[];
}

/** Hold whose move has gone, or lists nothing, can still be spent plainly. */
export function purseOf(actor: GameActor, id: string, library: Library): Purse | undefined {
  const pool = characterOf(actor)?.hold[id];
  if (!pool) return undefined;
  const found = knownMove(repertoire(actor, library), pool.move) ?? library.findMove(pool.move);
  const move = found ?? { ...parse(record(moveFields), { slug: pool.move }), name: pool.label };
  const options = spendOptions(move, pool);
  return {
    actor,
    id,
    pool,
    move,
    options: options.length ? options : [parse(option, { text: t("Hold.spendPlainly") })],
  };
}

export const maySpend = ({ actor, pool }: Pick<Purse, "actor" | "pool">): boolean =>
  pool.holder === "gm" ? game.user.isGM : actor.isOwner;

export const changesARoll = ({ consequences }: Option): boolean => consequences.some(({ type }) => type === "revise");

/** What hold is spent on: the subject's roll, or a blow on a card. */
export interface Moment {
  card: Message;
  blow?: Pick<Blow, "key" | "from">;
}

/** Without a moment, a change to a roll goes to the subject's latest if it is fresh, or else to their next. */
export async function spendHold(actor: GameActor, id: string, optionId: string, on?: Moment): Promise<Message | null> {
  requireOwner(actor);
  const library = await loadLibrary();
  const purse = purseOf(actor, id, library);
  const chosen = purse?.options.find((offered) => offered.id === optionId);
  if (!purse || !chosen || spendCost(chosen, purse.pool) > purse.pool.amount) throw new Refusal("noHold");
  if (!maySpend(purse)) throw new Refusal("gmOnly");

  const { pool, move } = purse;
  const attempted = attemptWith(actor, spendingMove(move, chosen, pool), library);
  const other = attempted.move.armed ? on?.blow?.from : pool.over;
  const targets = other ? [actorAt(other.uuid) ?? other] : [];
  const fresh = changesARoll(chosen) && pool.over ? freshRollOf(pool.over.uuid) : undefined;
  const costs = [
    planHoldSpend(refOf(actor), id, pool, spendCost(chosen, pool), move.spendsDiffer ? chosen.id : undefined),
  ];
  const occasion = { costs, revises: (on?.card ?? fresh)?.id ?? "", guarding: on?.blow?.key };
  return withHooks("spendHold", [actor, pool, optionId], () => perform(attempted, { targets }, occasion));
}

/** By hand, for when the table knows better. */
export function setHold(actor: GameActor, id: string, amount: number): Promise<void> {
  return editSystem<Character>(actor, ({ hold }) => {
    const pool = hold[id];
    if (pool && amount > 0) pool.amount = amount;
    else delete hold[id];
  });
}
