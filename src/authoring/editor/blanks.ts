import type { ItemState } from "../../rules/content/items.ts";
import { type Move, moveFields } from "../../rules/content/move.ts";
import { TIERS } from "../../rules/dice.ts";
import type { Data } from "../../util/paths.ts";
import { isObject, parse, record } from "../../util/shape.ts";
import { fieldName, type FieldNode } from "../../util/walk.ts";
import { kindHints } from "../kinds.ts";

/** Returns an unused id. Effects find lists by id in any move, so it must be unique in the whole world. */
type IdGenerator = () => string;

const BEST_FIRST = TIERS.toReversed();

/** The values that a new entry most likely needs, where they differ from its shape's defaults. */
function initialValues(list: FieldNode, item: ItemState): Data {
  const move = item.type === "move" ? item : undefined;
  if (fieldName(list) === "outcomes" && move?.rolls.length) {
    const unwritten = BEST_FIRST.filter((tier) => !move.outcomes.some(({ results }) => results.includes(tier)));
    return { results: unwritten.slice(0, 1) };
  }
  // An entry that picks from lists starts with the move's first. Any other has no such field, and drops it.
  return { lists: move?.lists.slice(0, 1).map(({ id }) => id) };
}

/** A new entry for a list. `kind` names the variant, if the list holds a union. */
export function blankEntry(list: FieldNode, item: ItemState, kind: string, newId: IdGenerator): unknown {
  const form = list.form.kind === "list" ? list.form.of : list.form;
  if (form.kind !== "record" && form.kind !== "union") return parse(form);
  const when = kindHints(form, kind).startsWithMove && [{ on: "move" }];
  const entry = parse(form, { type: kind, when, ...initialValues(list, item) });
  return isObject(entry) && "id" in entry ? { ...entry, id: newId() } : entry;
}

export const STARTERS = ["roll", "picks", "hold", "swap", "bonus", "armor"] as const;
export type MoveStarter = (typeof STARTERS)[number];

export const isBlank = ({ rolls, outcomes, lists, effects, playsAs }: Move): boolean =>
  !playsAs && [rolls, outcomes, lists, effects].every(({ length }) => !length);

/** The fields of a common kind of move, with only its texts left to write. */
export function starterFields(starter: MoveStarter, newId: IdGenerator): Partial<Move> {
  const id = newId();
  const lists = [{ id, options: [1, 2, 3].map(() => ({ id: newId() })) }];
  const rolled = (hit: (amount: number) => Data): Data => ({
    rolls: [{}],
    outcomes: [{ results: ["full"], ...hit(2) }, { results: ["partial"], ...hit(1) }, { results: ["miss"] }],
  });
  const when = [{ on: "move" }];
  const given = {
    roll: rolled(() => ({})),
    picks: { ...rolled((count) => ({ picks: [{ lists: [id], count }] })), lists },
    hold: { ...rolled((amount) => ({ consequences: [{ type: "hold", amount }] })), lists, spends: [id] },
    swap: { effects: [{ type: "swap", when }] },
    bonus: { effects: [{ type: "roll", when }] },
    armor: { effects: [{ type: "armor" }] },
  }[starter];
  return Object.fromEntries(Object.entries(parse(record(moveFields), given)).filter(([key]) => key in given));
}
