import type { Message } from "../platform/documents.ts";
import { CARD_FIELDS } from "../rules/cards/card.ts";
import type { Tier } from "../rules/content/consequence.ts";
import { type Result, resultOf } from "../rules/rolls/total.ts";
import type { Fields } from "../util/shape.ts";
import { ShapedModel } from "./model.ts";
import { cardOf } from "./read.ts";

/** A card's result is that of its move or, failing that, of its first Suffer Harm roll. */
class RolledModel extends ShapedModel {
  get #result(): Result | undefined {
    const card = cardOf(this.parent as Message);
    const roll = card?.type === "move" ? card : Object.values(card?.blows ?? {})[0]?.suffer;
    return roll ? resultOf(roll) : undefined;
  }

  get total(): number | null {
    return this.#result?.total ?? null;
  }

  get tier(): Tier | null {
    return this.#result?.tier ?? null;
  }
}

export class MoveCardModel extends RolledModel {
  static override shapes: Fields = CARD_FIELDS.move;
}

export class HarmCardModel extends RolledModel {
  static override shapes: Fields = CARD_FIELDS.harm;
}
