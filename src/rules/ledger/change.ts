import type { Modifier, Pool } from "../actors/character.ts";
import { idOf, type Party } from "../actors/party.ts";
import { stableId } from "../slug.ts";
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
export interface Want {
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

export const want = (who: Party, key: string, change: Change, say: Part): Want => ({
  key,
  uuid: who.uuid,
  who: who.name,
  change,
  say,
});

export const wantExperience = (who: Party, key: string, amount: number, why: string): Want =>
  want(who, `xp~${key}`, { type: "count", path: "xp.value", amount }, phrase("experience", amount, why));

export const wantHx = (who: Party, key: string, other: Party, amount: number): Want =>
  want(who, `hx~${key}~${idOf(other)}`, { type: "hx", other: idOf(other), amount }, phrase("hx", amount, other.name));

export const wantPurse = (who: Party, key: string, resource: "barter" | "flesh", amount: number): Want =>
  want(who, `${resource}~${key}`, { type: "count", path: resource, amount }, phrase(resource, amount));

export const wantSet = (who: Party, path: string, value: unknown, say: Part): Want =>
  want(who, `set~${path}`, { type: "set", path, value }, say);

export function modifierSay({ kind, amount, advantage, label }: Modifier): Part {
  return phrase(amount || !advantage ? kind : advantage > 0 ? "advantage" : "disadvantage", amount, label);
}

/** An ongoing modifier has one id whoever grants it, so that it never stacks with itself. */
export function wantModifier(who: Party, origin: string, modifier: Modifier): Want {
  const { label, kind, against } = modifier;
  const id = stableId(kind === "forward" ? origin : "", label, against?.uuid || (against?.name.toLowerCase() ?? ""));
  return wantSet(who, `modifiers.${id}`, modifier, modifierSay(modifier));
}

/** Wants with one key become one, their amounts added. */
export function mergeWants(wants: readonly Want[]): Want[] {
  const merged = new Map<string, Want>();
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
