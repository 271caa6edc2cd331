import { stableId } from "../../util/slug.ts";
import type { Modifier } from "../held.ts";
import { type ActorRef, idOf } from "../ref.ts";
import { type Part, phrase } from "../sum.ts";
import { COUNT_CHANGE, type CountChange } from "./kinds/count.ts";
import { HOLD_CHANGE, type HoldChange } from "./kinds/hold.ts";
import { HX_CHANGE, type HxChange } from "./kinds/hx.ts";
import { ITEM_CHANGE, type ItemChange } from "./kinds/item.ts";
import type { ChangeKind } from "./kinds/kind.ts";
import { SET_CHANGE, type SetChange } from "./kinds/set.ts";

export type Change = CountChange | HoldChange | HxChange | ItemChange | SetChange;

const CHANGE_KINDS: { [T in Change["type"]]: ChangeKind<Extract<Change, { type: T }>> } = {
  count: COUNT_CHANGE,
  hold: HOLD_CHANGE,
  hx: HX_CHANGE,
  item: ITEM_CHANGE,
  set: SET_CHANGE,
};

export const changeKind = ({ type }: Change): ChangeKind<Change> => CHANGE_KINDS[type];

/** One change that a card calls for, to one document. */
export interface PlannedChange {
  /** Stays the same when the card is revised, so that the change is adjusted and not made anew. */
  key: string;
  uuid: string;
  /** The name of the actor whom it changes. */
  who: string;
  change: Change;
  /** How the card explains it. */
  say: Part;
  /** Paid at once, even on a blind roll. */
  cost?: boolean;
  /** It waits until another change is applied. Its amount, if any, is `times` for each whole `per` of what that did. */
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

/** Changes to one document with the same key become one, with their amounts added. */
export function mergeChanges(changes: readonly PlannedChange[]): PlannedChange[] {
  const merged = new Map<string, PlannedChange>();
  for (const next of changes.filter(({ uuid }) => uuid)) {
    const id = `${next.uuid} ${next.key}`;
    const earlier = merged.get(id)?.change;
    if (earlier && "amount" in earlier && "amount" in next.change) {
      const amount = earlier.amount + next.change.amount;
      merged.set(id, { ...next, change: { ...next.change, amount }, say: { ...next.say, amount } });
    } else merged.set(id, next);
  }
  return [...merged.values()];
}
