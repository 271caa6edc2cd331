import { LARGEST_AMOUNT } from "../../util/refusal.ts";
import type { Data } from "../../util/paths.ts";
import { blob, flag, int, list, maybe, oneOf, text, union, type Value } from "../../util/shape.ts";
import { blowEditsShape, blowShape } from "../harm/blow.ts";
import { actorRefShape } from "../ref.ts";
import { targetShape } from "../rolls/roll.ts";
import { DEBILITIES } from "../stats.ts";

/** An edit to a card. Each sets a value and none toggles, so that any of them can safely be repeated. */
export const intentShape = union({
  /** `blow` is set when the picks belong to the Suffer Harm roll of that blow. */
  pick: { blow: text(), group: text(), options: list(text()) },
  strike: { line: text(), struck: flag() },
  modify: { id: text(), amount: int(1, -LARGEST_AMOUNT, LARGEST_AMOUNT), label: text() },
  /** Copies in the help, interference or guard from the card with this id. */
  revise: { from: text() },
  aim: { targets: list(targetShape) },
  /** Says who is in the area around the roller. */
  area: { within: list(actorRefShape) },
  draft: { blow: text(), draft: blowEditsShape },
  /** Sets the attacker's part of a draft: who backs them up, and their advantage. */
  back: { blow: text(), assistants: int(0, 0, LARGEST_AMOUNT), advantage: int(0, -1, 1) },
  accept: { blow: blowShape },
  /** Sets or removes a blow that lands by itself. */
  land: { key: text(), blow: maybe(blowShape) },
  retract: { blow: text() },
  debility: { blow: text(), debility: maybe(oneOf(DEBILITIES)), blame: text() },
  death: { blow: text() },
  /** Fills in one entry, on a kind of card that has entries. */
  enter: { key: text(), value: blob<Data>() },
  undo: {},
});

export type Intent = Value<typeof intentShape>;
