import { statSum } from "../../../src/rules/actors/state.ts";
import { incomingHarmOfCard } from "../../../src/rules/cards/changes.ts";
import { armorSum } from "../../../src/rules/harm/armor.ts";
import type { Stat } from "../../../src/rules/stats.ts";
import { total } from "../../../src/rules/sum.ts";
import { changesSince, picksOn } from "../support/observe.ts";
import { shelf } from "../support/shelf.ts";
import { type Decisions, type Table } from "../support/table.ts";
import type { Actor, Pc } from "../support/world.ts";

export interface Cast {
  table: Table;
  ash: Pc;
  bo: Pc;
  foe: Actor;
}

export type Terms = Omit<Decisions, "targets"> & { at?: "bo" | "foe" };

/** Something measured at the table, then what it comes to without the item, and with it. */
export type Probe = [measure: (cast: Cast) => unknown, without: unknown, withIt: unknown];

export const holding =
  (has: string[], measure: Probe[0]): Probe[0] =>
  (cast) => {
    for (const slug of has) cast.table.give(cast.ash, slug);
    return measure(cast);
  };
export const during =
  (fact: string, measure: Probe[0]): Probe[0] =>
  (cast) => {
    cast.ash.system.facts.push(fact);
    return measure(cast);
  };
export const aimed = (cast: Cast, terms: Terms): Decisions => ({ ...terms, targets: [cast[terms.at ?? "foe"]] });
export const stat =
  (name: Stat) =>
  ({ table, ash }: Cast) =>
    statSum(table.actorState(ash), name).value;
export const armor = (tags: string[] = [], ...has: string[]) =>
  holding(has, ({ table, ash }) => armorSum(table.actorState(ash), tags).value);
export const armorOf =
  (charter: string) =>
  ({ table, ash }: Cast) =>
    armorSum(table.actorState(table.following("Folk", charter, [], ash))).value;
export const bonus =
  (move: string, terms: Decisions = {}) =>
  ({ table, ash }: Cast) =>
    total(table.plan(ash, shelf.findMove(move)!, terms).roll.modifiers);
export const knows =
  (slug: string) =>
  ({ table, ash }: Cast) =>
    table.repertoire(ash).moves.some(({ move }) => move.slug === slug);
export const made = (cast: Cast, move: string, terms: Terms, picks: string[] = []) => {
  const message = cast.table.roll(cast.ash, shelf.findMove(move)!, aimed(cast, terms));
  cast.table.pick(message, ...picks);
  return message;
};
export const picks = (move: string, terms: Terms) => (cast: Cast) => picksOn(made(cast, move, terms));
export const changes = (move: string, terms: Terms, picked?: string[]) => (cast: Cast) => {
  const before = cast.table.snapshot();
  made(cast, move, terms, picked);
  return changesSince(before, cast.table);
};
export const dealt =
  (move: string, terms: Terms = {}, picked?: string[]) =>
  (cast: Cast) => {
    const [blow] = incomingHarmOfCard(made(cast, move, terms, picked).card);
    return `${total(blow!.harm)}${blow!.tags.includes("ap") ? " ap" : ""}`;
  };
export const pierces = (terms: Terms) => dealt("threaten-violence", { ...terms, total: 10 }, ["resist"]);
export const noted = (move: string) => (cast: Cast) =>
  made(cast, move, {}).card.effects.some(({ effect }) => effect.type === "note");
/** Bo uses a move on Ash, and every blow lands. */
export const suffers =
  (move: string, total: number) =>
  ({ table, ash, bo }: Cast) => {
    table.land(table.roll(bo, shelf.findMove(move)!, { targets: [ash], total }));
    return ash.system.harm.value;
  };
export const heldOverAsh =
  (move: string) =>
  ({ table, ash, bo }: Cast) => {
    table.roll(bo, shelf.findMove(move)!, { targets: [ash], total: 10 });
    return Object.keys({ ...bo.system.hold, ...bo.system.modifiers }).length;
  };
