import { DURATIONS, TIERS } from "../content/consequence.ts";
import { flag, html, int, list, map, maybe, oneOf, record, text, type Value, type Values } from "../../util/shape.ts";
import { byStat, STAT_MAX, STAT_MIN } from "../stats.ts";
import { DEAD } from "../harm/sol.ts";
import { foundingFields } from "../followings/founding.ts";
import { growthFields } from "../advancement/fields.ts";
import { actorRefShape } from "./ref.ts";

export const HX_MIN = -3;
export const HX_MAX = 3;
export const HX_AFTER_RESET = 1;
export const XP_PER_IMPROVEMENT = 5;

/** Only those in play are the party. */
export const STATUSES = ["play", "spare", "retired", "dead"] as const;

/** It applies to a roll that fits all of its scopes; an empty scope fits any. */
export const modifierShape = record({
  label: text(),
  amount: int(1),
  /** 1 for advantage, −1 for disadvantage. */
  advantage: int(0, -1, 1),
  kind: oneOf(["forward", "ongoing"]),
  moves: list(text()),
  fact: text(),
  against: maybe(actorRefShape),
  lasts: oneOf(DURATIONS),
});
export type Modifier = Value<typeof modifierShape>;

export const poolShape = record({
  move: text(),
  label: text(),
  amount: int(0, 0),
  holder: oneOf(["owner", "gm"]),
  /** The NPC for whom the GM holds it. */
  heldFor: text(),
  over: maybe(actorRefShape),
  forward: int(),
  /** The ids of the options that it has been spent on. */
  used: list(text()),
  /** The result that earned it. "advanced" counts as "full" too. */
  result: maybe(oneOf([...TIERS, "advanced"])),
  lasts: oneOf(DURATIONS),
});
export type Pool = Value<typeof poolShape>;

export const adjustmentShape = record({ amount: int(1), note: text() });

export const characterFields = {
  status: oneOf(STATUSES),
  look: text(),
  /** Shown to those with Limited access. */
  description: html(),
  notes: html(),
  stats: record(byStat(() => record({ base: int(0, STAT_MIN, STAT_MAX), highlighted: flag() }))),
  debilities: record({ str: flag(), dex: flag(), con: flag(), wis: flag(), cha: flag() }),
  harm: record({ value: int(0, 0, DEAD), stabilized: flag(), stunned: flag() }),
  armor: record({ adjustments: map(adjustmentShape) }),
  xp: record({ value: int(0, 0) }),
  /** These two count only under hit points and levels. What is stored of hit points is those lost. */
  hp: record({ damage: int(0, 0) }),
  level: int(1, 1),
  barter: int(0, 0),
  flesh: int(0, 0),
  /** By actor id. The count of resets lets an undo step back through one. */
  hx: map(record({ value: int(0, HX_MIN, HX_MAX), resets: int(0, 0) })),
  /** The facts of the story that are true just now. */
  facts: list(text()),
  modifiers: map(modifierShape),
  hold: map(poolShape),
  /** The slugs of the moves that have a 12+ result. */
  advanced: list(text()),
  ...growthFields,
  ...foundingFields,
};

export type Character = Values<typeof characterFields>;
