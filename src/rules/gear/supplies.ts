import { LARGEST_AMOUNT } from "../../util/refusal.ts";
import { record, text, type Value } from "../../util/shape.ts";
import { type ItemState, ofType } from "../content/items.ts";
import { hasWord } from "../content/situation.ts";

/** The tags of gear of which one use is a day's food, or a day's water, for one person. */
export const SUPPLIES = ["rations", "water"] as const;
export type Supply = (typeof SUPPLIES)[number];

/** One piece of such gear, as a card remembers it. */
export const packShape = record({ uuid: text(), name: text() });

export interface Pack extends Value<typeof packShape> {
  holds: Supply[];
  left: number;
}

/** Takes all of a pack's uses, however many it has. */
export const EMPTYING = { type: "count", path: "uses.value", amount: -LARGEST_AMOUNT, asFar: true } as const;

/** The food and water among these items that have not run out. */
export const packsIn = (items: readonly ItemState[]): Pack[] =>
  ofType(items, "gear").flatMap(({ uuid, name, tags, uses }) => {
    const holds = SUPPLIES.filter((supply) => hasWord(tags, supply));
    return holds.length && uses.value > 0 ? { uuid, name, holds, left: uses.value } : [];
  });
