import { feature } from "../content/charter.ts";
import { flag, int, list, map, maybe, oneOf, record, text, type Value, type Values } from "../../util/shape.ts";

export const FORTUNE_STATES = ["surplus", "mixed", "want"] as const;
export type FortuneState = (typeof FORTUNE_STATES)[number];

/** What the last fortune roll put in force. */
export const fortune = record({
  state: oneOf(FORTUNE_STATES),
  surplus: list(text()),
  wants: list(text()),
  boons: list(text()),
  /** Barter that can be spent this session only. Barter that is kept goes to the leader instead. */
  barter: int(0, 0),
});
export type Fortune = Value<typeof fortune>;

/** A GM's change to a following. It can do anything that a charter's option can, and is applied last. */
export const adjustment = record({ note: text(), effect: feature });
export type Adjustment = Value<typeof adjustment>;

/** A name, or an NPC by UUID. The role is the id of one of the charter's, or free text. */
export const member = record({ name: text(), uuid: text(), role: text(), note: text() });
export type Member = Value<typeof member>;

/** What a following stores beside its charter. Maps, so that two users' edits do not overwrite each other. */
export const followingFields = {
  /** By option id. */
  picks: map(flag()),
  /** By option id: the answer to what it asks. */
  answers: map(text()),
  /** By option id: which of its alternative wants was taken. */
  chosenWants: map(text()),
  /** By any key that names the improvement: it adds a strength or removes a weakness. */
  improvements: map(oneOf(["add", "remove"])),
  adjustments: map(adjustment),
  harm: record({ value: int(0, 0) }),
  defendingTemple: flag(),
  members: map(member),
  /** Replaced whole by each fortune roll. */
  fortune: maybe(fortune),
};

export type Following = Values<typeof followingFields>;
