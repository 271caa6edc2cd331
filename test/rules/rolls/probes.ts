import { statSum } from "../../../src/rules/actors/state.ts";
import { incomingHarmOfCard } from "../../../src/rules/cards/changes.ts";
import { armorSum } from "../../../src/rules/harm/armor.ts";
import type { Stat } from "../../../src/rules/stats.ts";
import { total } from "../../../src/rules/sum.ts";
import { library } from "../support/content.ts";
import type { Actor, Pc, RollTerms, TestGame } from "../support/game.ts";
import { changesSince, picksOn } from "../support/observe.ts";

export interface Cast {
  game: TestGame;
  ash: Pc;
  bo: Pc;
  foe: Actor;
}

export type Terms = Omit<RollTerms, "targets"> & { at?: "bo" | "foe" };

/** Something measured in play, then what it comes to without the item, and with it. */
export type Probe = [measure: (cast: Cast) => unknown, without: unknown, withIt: unknown];

export const holding =
  (has: string[], measure: Probe[0]): Probe[0] =>
  async (cast) => {
    for (const slug of has) cast.game.give(cast.ash, slug);
    return await measure(cast);
  };
export const during =
  (fact: string, measure: Probe[0]): Probe[0] =>
  async (cast) => {
    cast.ash.system.facts.push(fact);
    return await measure(cast);
  };
export const aimed = (cast: Cast, terms: Terms): RollTerms => ({ ...terms, targets: [cast[terms.at ?? "foe"]] });
export const stat =
  (name: Stat) =>
  ({ game, ash }: Cast) =>
    statSum(game.actorState(ash), name).value;
export const armor = (tags: string[] = [], ...has: string[]) =>
  holding(has, ({ game, ash }) => armorSum(game.actorState(ash), tags).value);
export const armorOf =
  (charter: string) =>
  ({ game, ash }: Cast) =>
    armorSum(game.actorState(game.following("Folk", charter, [], ash))).value;
export const bonus =
  (move: string, terms: RollTerms = {}) =>
  ({ game, ash }: Cast) =>
    total(game.plan(ash, library.findMove(move)!, terms).roll.modifiers);
export const knows =
  (slug: string) =>
  ({ game, ash }: Cast) =>
    game.repertoire(ash).moves.some(({ move }) => move.slug === slug);
export const made = async (cast: Cast, move: string, terms: Terms, picks: string[] = []) => {
  const message = await cast.game.roll(cast.ash, library.findMove(move)!, aimed(cast, terms));
  await cast.game.pick(message, ...picks);
  return message;
};
export const picks = (move: string, terms: Terms) => async (cast: Cast) => picksOn(await made(cast, move, terms));
export const changes = (move: string, terms: Terms, picked?: string[]) => async (cast: Cast) => {
  const before = cast.game.snapshot();
  await made(cast, move, terms, picked);
  return changesSince(before, cast.game);
};
export const dealt =
  (move: string, terms: Terms = {}, picked?: string[]) =>
  async (cast: Cast) => {
    const [blow] = incomingHarmOfCard((await made(cast, move, terms, picked)).card);
    return `${total(blow!.harm)}${blow!.tags.includes("ap") ? " ap" : ""}`;
  };
export const pierces = (terms: Terms) => dealt("threaten-violence", { ...terms, total: 10 }, ["resist"]);
export const noted = (move: string) => async (cast: Cast) =>
  (await made(cast, move, {})).card.effects.some(({ effect }) => effect.type === "note");
/** Bo uses a move on Ash, and every blow lands. */
export const suffers =
  (move: string, total: number) =>
  async ({ game, ash, bo }: Cast) => {
    await game.land(await game.roll(bo, library.findMove(move)!, { targets: [ash], total }));
    return ash.system.harm.value;
  };
export const heldOverAsh =
  (move: string) =>
  async ({ game, ash, bo }: Cast) => {
    await game.roll(bo, library.findMove(move)!, { targets: [ash], total: 10 });
    return Object.keys({ ...bo.system.hold, ...bo.system.modifiers }).length;
  };
