import { blob, list, map, text, type Values } from "../../util/shape.ts";
import type { ItemState } from "../content/items.ts";
import type { Following } from "../followings/following.ts";
import type { Stat } from "../stats.ts";
import type { Part } from "../sum.ts";

export interface AskOption {
  id: string;
  name: string;
  item?: ItemState;
  text?: string;
  stats?: Record<Stat, number>;
  /** A long list is browsed one group at a time. */
  group?: string;
  /** It may be picked, with this warning. */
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

/** One choice to make, when creating or improving a character. */
export interface Ask {
  id: string;
  kind: AskKind;
  /** In the theme's own words, if it has any. */
  label?: string;
  count: number;
  /** Up to the count, rather than exactly. */
  optional?: boolean;
  options: AskOption[];
}

export type Founding = Partial<Following> & { name?: string };

export const choiceFields = {
  /** By ask. Picks that no longer fit are kept, so that going back and forth loses nothing. */
  picks: map(list(text())),
  /** By charter slug. */
  followings: map(blob<Founding>()),
};
export type PlanChoices = Values<typeof choiceFields>;

export const noChoices = (): PlanChoices => ({ picks: {}, followings: {} });

export const optionFor = (item: ItemState): AskOption => ({ id: item.slug, name: item.name, item });

/** Whether it offers no more options than it asks for, so that all are taken. */
export const isGiven = (ask: Ask): boolean => !ask.optional && ask.options.length <= ask.count;

export function pickedIn(ask: Ask, { picks }: PlanChoices): AskOption[] {
  if (isGiven(ask)) return ask.options;
  return ask.options.filter(({ id }) => picks[ask.id]?.includes(id)).slice(0, ask.count);
}

export function lacking(ask: Ask, choices: PlanChoices): number {
  return ask.optional || isGiven(ask) ? 0 : ask.count - pickedIn(ask, choices).length;
}

/** Ticks or unticks an option. Ticking past the count drops the earliest pick. */
export function withPick<T extends PlanChoices>(choices: T, ask: Ask, id: string, on = true): T {
  const others = pickedIn(ask, choices).flatMap((option) => (option.id === id ? [] : option.id));
  const picks = on ? [...others, id].slice(-ask.count) : others;
  return { ...choices, picks: { ...choices.picks, [ask.id]: picks } };
}

/** Gives a number from 0 up to 1, as `Math.random` does. */
export type Chance = () => number;

/** A random one or, without `chance`, the first. */
export const oneFrom = <T>(values: readonly T[], chance?: Chance): T | undefined =>
  values[Math.floor((chance?.() ?? 0) * values.length)];

/** Fills in every open ask, one pick at a time, since each pick may change the later options. */
export function fillAsks<T extends PlanChoices>(choices: T, asksOf: (choices: T) => Ask[], chance?: Chance): T {
  const ask = asksOf(choices).find((open) => lacking(open, choices) > 0);
  if (!ask) return choices;
  const picked = pickedIn(ask, choices);
  const open = ask.options.filter((option) => !picked.includes(option));
  const sound = open.filter(({ warning }) => !warning);
  const option = oneFrom(sound.length ? sound : open, chance);
  return option ? fillAsks(withPick(choices, ask, option.id), asksOf, chance) : choices;
}
