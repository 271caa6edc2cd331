import type { Message } from "../platform/documents.ts";
import { rollOf } from "../rules/cards/card.ts";
import type { Tier } from "../rules/dice.ts";
import { type RollTotal, totalOfRoll } from "../rules/rolls/total.ts";
import { ShapedModel } from "./model.ts";
import { cardOf } from "./read.ts";

/** A card's result is that of its move or, failing that, of its first Suffer Harm roll. */
export class CardModel extends ShapedModel {
  get #result(): RollTotal | undefined {
    const card = cardOf(this.parent as Message);
    const roll = card && (rollOf(card) ?? Object.values(card.blows)[0]?.suffer);
    return roll ? totalOfRoll(roll) : undefined;
  }

  get total(): number | null {
    return this.#result?.total ?? null;
  }

  get tier(): Tier | null {
    return this.#result?.tier ?? null;
  }
}
