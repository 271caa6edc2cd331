import type { ItemState, ItemType } from "../actors/items.ts";
import type { Following } from "../followings/following.ts";
import { blob, list, map, text, type Values } from "../../util/shape.ts";
import type { Stat } from "../stats.ts";
import type { Part } from "../sum.ts";

/** The library, as these rules need it. */
export interface Catalog {
  common: ItemState<"move">[];
  all: <T extends ItemType>(type: T) => ItemState<T>[];
  find: (type: ItemType, slug: string) => ItemState | undefined;
  /** An item and all that comes with it, less what is held. */
  brings: (item: ItemState, held: readonly ItemState[]) => { items: ItemState[]; missing: string[] };
}

export interface Option {
  id: string;
  name: string;
  item?: ItemState;
  text?: string;
  stats?: Record<Stat, number>;
  /** A long list is browsed one group at a time. */
  group?: string;
  /** It may be picked, but something speaks against it. */
  warning?: Part;
}

export type AskKind =
  | "race"
  | "theme"
  | "stats"
  | "moves"
  | "extra"
  | "keep"
  | "gear"
  | "paying"
  | "obligation"
  | "end"
  | "stat"
  | "advance"
  | "add"
  | "remove"
  | "want";

/** One thing to decide, in making a character or in improving one. */
export interface Ask {
  id: string;
  kind: AskKind;
  /** In the theme's own words, if it has any. */
  label?: string;
  count: number;
  /** Up to the count, rather than exactly. */
  optional?: boolean;
  options: Option[];
}

export type Founding = Partial<Following> & { name?: string };

export const choiceFields = {
  /** By ask. Picks that no longer fit are kept, so that going back and forth loses nothing. */
  picks: map(list(text())),
  /** By charter slug. */
  followings: map(blob<Founding>()),
};
export type Choices = Values<typeof choiceFields>;

export const noChoices = (): Choices => ({ picks: {}, followings: {} });

export const optionFor = (item: ItemState): Option => ({ id: item.slug, name: item.name, item });

/** There is nothing to decide: it offers no more than it asks for. */
export const isGiven = (ask: Ask): boolean => !ask.optional && ask.options.length <= ask.count;

export function pickedIn(ask: Ask, { picks }: Choices): Option[] {
  if (isGiven(ask)) return ask.options;
  return ask.options.filter(({ id }) => picks[ask.id]?.includes(id)).slice(0, ask.count);
}

export function lacking(ask: Ask, choices: Choices): number {
  return ask.optional || isGiven(ask) ? 0 : ask.count - pickedIn(ask, choices).length;
}

/** Ticks or unticks an option. Where one is asked for, it takes the place of the last. */
export function withPick<T extends Choices>(choices: T, ask: Ask, id: string, on = true): T {
  const others = pickedIn(ask, choices).flatMap((option) => (option.id === id ? [] : option.id));
  const picks = on ? [...others, id].slice(-ask.count) : others;
  return { ...choices, picks: { ...choices.picks, [ask.id]: picks } };
}

/** Gives a number from 0 up to 1, as `Math.random` does. */
export type Chance = () => number;

/** With no chance involved, the first. */
export const oneFrom = <T>(values: readonly T[], chance?: Chance): T | undefined =>
  values[Math.floor((chance?.() ?? 0) * values.length)];

/** Answers whatever is still open, one pick at a time, since each may change what the next is offered. */
export function fillAsks<T extends Choices>(choices: T, asksOf: (choices: T) => Ask[], chance?: Chance): T {
  const ask = asksOf(choices).find((open) => lacking(open, choices) > 0);
  if (!ask) return choices;
  const picked = pickedIn(ask, choices);
  const open = ask.options.filter((option) => !picked.includes(option));
  const sound = open.filter(({ warning }) => !warning);
  const option = oneFrom(sound.length ? sound : open, chance);
  return option ? fillAsks(withPick(choices, ask, option.id), asksOf, chance) : choices;
}
