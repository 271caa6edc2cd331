import { flag, int, list, maybe, oneOf, record, ref, text, union, type Value, type Values } from "../../util/shape.ts";
import { FOLLOWINGS, FORTUNE_NUMBERS, SIZES } from "../stats.ts";
import { effects } from "./effect.ts";
import { itemFields, type Named } from "./item.ts";

/** "templeArmor" counts on top of armor while defending the temple. "buyOffs" is how many wants it may cancel. */
export const FOLLOWING_NUMBERS = [
  "harm",
  "armor",
  "templeArmor",
  ...FORTUNE_NUMBERS,
  "surplusBarter",
  "wantBarter",
  "buyOffs",
] as const;
export type FollowingNumber = (typeof FOLLOWING_NUMBERS)[number];

/** Lists of plain lower-case names. "boons" are good things that come with being in want. */
export const TRAIT_LISTS = ["tags", "vulnerabilities", "surplus", "wants", "boons"] as const;
export type TraitList = (typeof TRAIT_LISTS)[number];

export const HEADCOUNTS = ["members", "population"] as const;
export type Headcount = (typeof HEADCOUNTS)[number];

/** One thing that a default, an option or the GM does to a following. */
export const feature = union({
  number: { of: oneOf(FOLLOWING_NUMBERS), mode: oneOf(["add", "set"]), amount: int(1) },
  size: { size: oneOf(SIZES, "small") },
  /** In words, such as "about 40". */
  headcount: { of: oneOf(HEADCOUNTS), text: text() },
  /** To replace a want, remove it and add another. */
  traits: { of: oneOf(TRAIT_LISTS), add: list(text()), remove: list(text()) },
  /** One of these wants, chosen when the option is picked. */
  eitherWant: { wants: list(text()) },
  /** For the leader: always or, if `during` names a surplus, want or boon, while that is in force. */
  lend: { during: text(), moves: list(ref("move")), effects },
  /** People to be named. */
  role: { id: text(), label: text(), count: int(1, 1) },
});
export type Feature = Value<typeof feature>;
export type FeatureOf<T extends Feature["type"]> = Extract<Feature, { type: T }>;

export const charterOption = record({
  /** Unique within the charter, and never changes: followings record their picks by it. */
  id: text(),
  label: text(),
  text: text(),
  /** The ids of options that contradict it. Saying so on either side is enough. */
  excludes: list(text()),
  /** A question that whoever picks it answers in their own words. */
  asks: text(),
  effects: list(feature),
});
export type CharterOption = Value<typeof charterOption>;

export const charterGroup = record({
  id: text(),
  label: text(),
  /** Improvements add a pick to the first group of strengths, or take one from the first group of weaknesses. */
  role: oneOf(["strength", "weakness", "other"]),
  count: int(1, 0),
  options: list(charterOption),
});
export type CharterGroup = Value<typeof charterGroup>;

export const fortuneTerms = record({
  /** How much of the surplus comes with a mixed fortune. */
  mixed: oneOf(["all", "one"]),
  /** Surplus barter goes to the leader, or can be spent during the session only. */
  barter: oneOf(["kept", "session"]),
});
export type FortuneTerms = Value<typeof fortuneTerms>;

export const charterFields = {
  ...itemFields,
  kind: oneOf(FOLLOWINGS),
  /** The moves that run it. */
  moves: list(ref("move")),
  fights: flag(),
  /** Left empty, it has no surplus or want to roll for. */
  fortune: maybe(fortuneTerms),
  defaults: list(feature),
  groups: list(charterGroup),
};

export type Charter = Named<Values<typeof charterFields>>;
