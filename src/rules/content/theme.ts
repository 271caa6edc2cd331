import { int, list, oneOf, record, ref, text, union, type Value, type Values } from "../../util/shape.ts";
import { byStat, STAT_MAX, STAT_MIN, STATS } from "../stats.ts";
import { itemFields, type Named } from "./item.ts";

/** The id is unique within its theme and never changes: characters record what they took by it. */
const listed = { id: text(), text: text() };

export const improvement = union({
  stat: { ...listed, stat: oneOf(STATS), cap: int(2, STAT_MIN, STAT_MAX) },
  anyStat: { ...listed, cap: int(STAT_MAX, STAT_MIN, STAT_MAX) },
  move: { ...listed, from: oneOf(["own", "other"]) },
  gear: { ...listed, options: list(ref("gear")), count: int(1, 1) },
  /** Paying jobs, with the moves that work them if the character lacks those. */
  jobs: { ...listed, count: int(1, 1), moves: list(ref("move")) },
  endObligation: listed,
  /** A following, with the moves that its charter names. */
  following: { ...listed, charter: ref("charter") },
  /** Adds one of a following's strengths, or removes one of its weaknesses. */
  option: { ...listed, change: oneOf(["add", "remove"]) },
  retire: listed,
  secondCharacter: listed,
  changeTheme: listed,
  /** A count of 0 advances all that are left. */
  advance: { ...listed, count: int(3, 0) },
});
export type Improvement = Value<typeof improvement>;

/** One line of a starting kit. A line that chooses as many as it offers is simply given. */
export const kitLine = record({
  label: text(),
  choose: int(1, 0),
  options: list(ref("gear")),
  /** How many weapons are made with the builder. */
  custom: int(0, 0),
});

/** Half of the Hx round. `least` of the prompts must be used; `others` is for everyone not named in one. */
const hxTurn = record({
  least: int(0, 0),
  prompts: list(record({ text: text(), mode: oneOf(["set", "add"]), value: int() })),
  others: int(),
  text: text(),
});

export const themeFields = {
  ...itemFields,
  group: text(),
  /** One line, for lists. */
  summary: text(),
  granted: list(ref("move")),
  choose: int(0, 0),
  options: list(ref("move")),
  charter: ref("charter"),
  jobs: record({ paying: int(0, 0), obligation: int(0, 0) }),
  statSets: list(record(byStat(() => int(0, STAT_MIN, STAT_MAX)))),
  kit: list(kitLine),
  barter: int(0, 0),
  /** Under hit points and levels, before Con adds to them. */
  hitPoints: int(6, 1),
  /** On its own turn a theme tells numbers; on the others' it hears them, and `others` is added to those. */
  hx: record({ tell: hxTurn, hear: hxTurn }),
  /** What two characters do together to gain 1 Hx with each other. */
  hxSpecial: text(),
  improvements: list(improvement),
  /** Which parts are our own filling of a gap in the rule texts. */
  filled: list(oneOf(["statSets", "kit", "improvements", "hx", "hxSpecial"])),
};

export type Theme = Named<Values<typeof themeFields>>;
