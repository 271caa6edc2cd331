import type { Modifier, Pool } from "../actors/character.ts";
import { idOf, type ActorRef } from "../actors/ref.ts";
import { stableId } from "../../util/slug.ts";
import { type Part, phrase } from "../sum.ts";

/** An item's source data, less its id. */
export interface ItemData {
  name: string;
  type: string;
  img: string;
  system: object;
}

/** Paths are below the document's `system`. */
export type Change =
  /** `floor` stops a fall early. With `asFar`, to stop short of the amount is no shortfall. */
  | { type: "count"; path: string; amount: number; floor?: number; max?: number; asFar?: boolean }
  | { type: "hx"; other: string; amount: number }
  /** `option` is what the hold is spent on. */
  | { type: "hold"; id: string; pool: Pool; amount: number; option?: string }
  /** With no value, the key is removed. */
  | { type: "set"; path: string; value?: unknown }
  /** Gives the actor an item, or takes it. */
  | { type: "item"; id: string; data: ItemData; owned: boolean };

/** One change that a card wants made to one document. */
export interface PlannedChange {
  /** Stays the same when the card is revised, so that the change is adjusted and not made anew. */
  key: string;
  uuid: string;
  /** Whose it is, by name. */
  who: string;
  change: Change;
  /** How the card explains it. */
  say: Part;
  /** Paid at once, even on a blind roll. */
  cost?: boolean;
  /** It waits for another want. Its amount, if it has one, is `times` for each whole `per` that that changed. */
  follows?: { uuid: string; key: string; times: number; per?: number };
}

export const planChange = (who: ActorRef, key: string, change: Change, say: Part): PlannedChange => ({
  key,
  uuid: who.uuid,
  who: who.name,
  change,
  say,
});

export const planExperience = (who: ActorRef, key: string, amount: number, why: string): PlannedChange =>
  planChange(who, `xp~${key}`, { type: "count", path: "xp.value", amount }, phrase("experience", amount, why));

export const planHx = (who: ActorRef, key: string, other: ActorRef, amount: number): PlannedChange =>
  planChange(
    who,
    `hx~${key}~${idOf(other)}`,
    { type: "hx", other: idOf(other), amount },
    phrase("hx", amount, other.name),
  );

export const planBalance = (who: ActorRef, key: string, resource: "barter" | "flesh", amount: number): PlannedChange =>
  planChange(who, `${resource}~${key}`, { type: "count", path: resource, amount }, phrase(resource, amount));

export const planSet = (who: ActorRef, path: string, value: unknown, say: Part): PlannedChange =>
  planChange(who, `set~${path}`, { type: "set", path, value }, say);

export function modifierLabel({ kind, amount, advantage, label }: Modifier): Part {
  return phrase(amount || !advantage ? kind : advantage > 0 ? "advantage" : "disadvantage", amount, label);
}

/** An ongoing modifier has one id whoever grants it, so that it never stacks with itself. */
export function planModifier(who: ActorRef, origin: string, modifier: Modifier): PlannedChange {
  const { label, kind, against } = modifier;
  const id = stableId(kind === "forward" ? origin : "", label, against?.uuid || (against?.name.toLowerCase() ?? ""));
  return planSet(who, `modifiers.${id}`, modifier, modifierLabel(modifier));
}

/** Wants with one key become one, their amounts added. */
export function mergeChanges(wants: readonly PlannedChange[]): PlannedChange[] {
  const merged = new Map<string, PlannedChange>();
  for (const next of wants.filter(({ uuid }) => uuid)) {
    const id = `${next.uuid} ${next.key}`;
    const earlier = merged.get(id)?.change;
    if (earlier && "amount" in earlier && "amount" in next.change) {
      const amount = earlier.amount + next.change.amount;
      merged.set(id, { ...next, change: { ...next.change, amount }, say: { ...next.say, amount } });
    } else merged.set(id, next);
  }
  return [...merged.values()];
}
