import { isEqual } from "../../util/paths.ts";
import { ITEM_FIELDS } from "../content/fields.ts";
import type { ItemType } from "../content/items.ts";
import type { Library } from "../content/library.ts";
import type { MoveRoll, RollSection } from "../rolls/roll.ts";
import type { Card } from "./card.ts";

const isFirst = <T>(value: T, i: number, all: readonly T[]): boolean =>
  all.findIndex((other) => isEqual(other, value)) === i;

/** Takes the consequences from a result or an option that is not among these. */
const ifAmong = <T extends { consequences: unknown[] }>(known: readonly T[], one: T): T =>
  known.some((other) => isEqual(other, one)) ? one : { ...one, consequences: [] };

function sectionBy(library: Library, section: RollSection): RollSection {
  const outcomes = library.findMove(section.slug)?.outcomes ?? [];
  // One move can lend its options to another's list.
  const options = library.all("move").flatMap(({ lists }) => lists.flatMap((list) => list.options));
  return {
    ...section,
    outcomes: section.outcomes.filter(isFirst).map((outcome) => ifAmong(outcomes, outcome)),
    lists: section.lists.map((list) => ({ ...list, options: list.options.map((one) => ifAmong(options, one)) })),
  };
}

function rollBy<R extends MoveRoll>(library: Library, roll: R): R {
  const items = Object.keys(ITEM_FIELDS).flatMap((type) => library.all(type as ItemType));
  const known = items.flatMap((item) => ("effects" in item ? item.effects : []));
  const sections = roll.sections.filter(({ slug }, i, all) => all.findIndex((other) => other.slug === slug) === i);
  return {
    ...roll,
    sections: sections.map((section) => sectionBy(library, section)),
    effects: roll.effects.filter(isFirst).filter(({ effect }) => known.some((other) => isEqual(other, effect))),
  };
}

/**
 * A card with its inputs, such as dice, targets and picks, but with only those rules that the library has too. What it
 * then calls for is derived by this client, and is no list of its author's.
 */
export function byTheLibrary(card: Card, library: Library): Card {
  const blows = Object.entries(card.blows).map(
    ([key, blow]) => [key, { ...blow, suffer: blow.suffer && rollBy(library, blow.suffer) }] as const,
  );
  return { ...(card.type === "move" ? rollBy(library, card) : card), wants: [], blows: Object.fromEntries(blows) };
}
