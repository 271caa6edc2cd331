import type { ItemState } from "../../rules/actors/items.ts";
import { effect } from "../../rules/content/effect.ts";
import { TIERS } from "../../rules/content/consequence.ts";
import { type Move, moveFields } from "../../rules/content/move.ts";
import { type Form, isObject, parse, record } from "../../util/shape.ts";
import { isAmong, type FieldNode } from "./spots.ts";

/** Gives an id that nothing has yet. Effects find lists by id in any move, so it must be new to the whole world. */
export type NewId = () => string;

const BEST_FIRST = TIERS.toReversed();

/** What a new entry most likely should hold, beyond its shape's defaults. */
function likely(list: FieldNode, item: ItemState, kind: string): object {
  const move = item.type === "move" ? item : undefined;
  const firstList = move?.lists.slice(0, 1).map(({ id }) => id) ?? [];
  if (isAmong(["outcomes"], list) && move?.rolls.length) {
    const unwritten = BEST_FIRST.filter((tier) => !move.outcomes.some(({ results }) => results.includes(tier)));
    return { results: unwritten.slice(0, 1) };
  }
  if (isAmong(["picks"], list) || kind === "pick") return { lists: firstList };
  if (list.form.kind === "list" && list.form.of === effect && ["swap", "roll", "results"].includes(kind)) {
    return { when: [{ on: "move" }] };
  }
  return {};
}

/** A new entry for a list. `kind` says which, where the list holds several kinds. */
export function blankEntry(list: FieldNode, item: ItemState, kind: string, newId: NewId): unknown {
  const form: Form = list.form.kind === "list" ? list.form.of : list.form;
  if (form.kind !== "record" && form.kind !== "union") return parse(form);
  const entry = parse(form, { type: kind, ...likely(list, item, kind) });
  return isObject(entry) && "id" in entry ? { ...entry, id: newId() } : entry;
}

export const STARTERS = ["roll", "picks", "hold", "swap", "bonus", "armor"] as const;
export type Starter = (typeof STARTERS)[number];

export const isBlank = ({ rolls, outcomes, lists, effects, playsAs }: Move): boolean =>
  !playsAs && [rolls, outcomes, lists, effects].every(({ length }) => !length);

/** The usual kinds of move, complete but for their words. */
export function started(starter: Starter, newId: NewId): Partial<Move> {
  const id = newId();
  const lists = [{ id, options: [1, 2, 3].map(() => ({ id: newId() })) }];
  const rolled = (hit: (amount: number) => object): object => ({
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
