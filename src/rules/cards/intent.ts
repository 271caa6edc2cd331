import { blowShape, blowEditsShape } from "../harm/blow.ts";
import { targetShape } from "../rolls/roll.ts";
import { blob, flag, int, list, maybe, oneOf, text, union, type Value } from "../../util/shape.ts";
import { DEBILITIES } from "../stats.ts";

/** An edit to a card. Each sets a value and none toggles, so that any of them can safely be repeated. */
export const intentShape = union({
  /** `blow` is set when the picks belong to the Suffer Harm roll of that blow. */
  pick: { blow: text(), group: text(), options: list(text()) },
  strike: { line: text(), struck: flag() },
  modify: { id: text(), amount: int(1, -99, 99), label: text() },
  /** Brings the card into line with the card that helps or hinders it. */
  revise: { from: text() },
  aim: { targets: list(targetShape) },
  draft: { blow: text(), draft: blowEditsShape },
  /** The attacker's part of a draft. */
  back: { blow: text(), assistants: int(0, 0, 99), advantage: int(0, -1, 1) },
  accept: { blow: blowShape },
  retract: { blow: text() },
  debility: { blow: text(), debility: maybe(oneOf(DEBILITIES)), blame: text() },
  death: { blow: text() },
  /** Fills in one entry of a checklist. */
  enter: { key: text(), value: blob<object>() },
  undo: {},
});

export type Intent = Value<typeof intentShape>;

/** Whoever asks for an edit. */
export interface Sender {
  gm: boolean;
  /** They posted the card. */
  author: boolean;
  owns: (uuid: string) => boolean;
}
