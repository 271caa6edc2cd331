import type { GameActor, GameItem } from "../../platform/documents.ts";
import { world } from "../../play/world.ts";
import { enterValue, stepValue, type TypedAmount } from "../../rules/engine/edit-actor.ts";
import { markSegment } from "../../rules/sol.ts";
import { LARGEST_AMOUNT, wholeNumber } from "../../util/refusal.ts";
import { type Control, typedNumber } from "../kit/controls.ts";

/* Numbers that cards change too. A click or a signed number adds to them, so it is kept beside another user's write. */

/** What is in a field with `data-amount`. "+2" and "-1" are changes, and anything else is the new value. */
export function typedAmount(control: Control): TypedAmount {
  const relative = /^\s*[-+−]/.test(control.value);
  const amount = relative
    ? wholeNumber(typedNumber(control.value), control.data("amount"), -LARGEST_AMOUNT)
    : control.amount;
  return { amount, relative };
}

export function enterCount(document: GameActor | GameItem, path: string, control: Control): Promise<void> {
  const { max } = control.element.dataset;
  return enterValue(world, document.uuid, path, typedAmount(control), max === undefined ? undefined : Number(max));
}

/** A click on one segment of a track, such as experience. */
export function markSegmentOf({ uuid }: GameActor, path: string, control: Control): Promise<void> {
  return stepValue(world, uuid, path, (value) => markSegment(value, Number(control.data("value"))) - value);
}
