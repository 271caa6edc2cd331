import type { ItemType } from "../../rules/actors/items.ts";
import { childrenOf, fieldOf, isAmong, type FieldNode } from "./spots.ts";

/** Kept by the system. The editor makes ids, and sets a slug only to let one item replace another. */
const UNSEEN = ["id", "slug", "grantedBy"];
export const isUnseen = (spot: FieldNode): boolean => isAmong(UNSEEN, spot);

const CARRIED = ["price", "quantity", "tags"];

/** Each tab's fields, in order. A field that no tab names is folded away on the first. */
const TABS: Record<ItemType, Record<string, string[]>> = {
  move: {
    basics: ["trigger", "category", "owner", "rolls", "target", "tags"],
    results: ["outcomes"],
    options: ["lists", "spends", "spendsDiffer"],
    effects: ["effects"],
  },
  theme: {
    basics: ["summary", "group", "statSets"],
    moves: ["granted", "options", "choose", "jobs", "charter"],
    kit: ["kit", "barter"],
    hx: ["hx", "hxSpecial"],
    improvements: ["improvements"],
  },
  race: { basics: ["granted", "names", "looks"] },
  charter: { basics: ["kind", "fights", "moves", "fortune", "defaults"], options: ["groups"] },
  job: { basics: ["kind", "barter", "profit", "catastrophe", "detail"] },
  weapon: { basics: ["harm", "material", ...CARRIED, "effects"] },
  armor: { basics: ["kind", ...CARRIED, "effects"] },
  gear: { basics: [...CARRIED, "uses", "effects"] },
};

/** Folded away within their entries, unless they are in use. */
const RARE = [
  "outcomes-when",
  "consequences-when",
  "options-when",
  "rolls-when",
  "options-cost",
  "spendsAll",
  "picks-repeat",
  "picks-answer",
  "hold-forward",
  "hold-holder",
  "heal-downTo",
  "advantage",
  "attack-extraDice",
  "attack-addTags",
  "attack-removeTags",
  "modifier-label",
  "modifier-moves",
  "modifier-fact",
  "modifier-againstTarget",
  "excludes",
  "asks",
  "kit-custom",
];

export interface Section {
  common: FieldNode[];
  rare: FieldNode[];
}

export function tabsOf(type: ItemType, root: FieldNode): (Section & { id: string })[] {
  const fields = childrenOf(root).filter((spot) => !isUnseen(spot) && fieldOf(spot) !== "description");
  const placed = Object.values(TABS[type]).flat();
  return Object.entries(TABS[type]).map(([id, names], i) => ({
    id,
    common: names.flatMap((name) => fields.filter((spot) => fieldOf(spot) === name)),
    rare: i ? [] : fields.filter((spot) => !placed.includes(fieldOf(spot))),
  }));
}

/** Conditions come last, as they do in the sentence, and a count of prompts comes after them. */
export function sectionOf(entry: FieldNode): Section {
  const isCondition = (spot: FieldNode): boolean => fieldOf(spot) === "when";
  const isLast = (spot: FieldNode): boolean => isCondition(spot) || fieldOf(spot) === "least";
  const fields = childrenOf(entry)
    .filter((spot) => !isUnseen(spot))
    .sort((a, b) => Number(isLast(a)) - Number(isLast(b)));
  const isRare = (spot: FieldNode): boolean =>
    isAmong(RARE, spot) || (isCondition(spot) && entry.trail.at(-1) === "consequences");
  return { common: fields.filter((spot) => !isRare(spot)), rare: fields.filter(isRare) };
}

const PROSE = [
  "trigger",
  "summary",
  "outcomes-text",
  "options-text",
  "note-text",
  "hxSpecial",
  "profit",
  "catastrophe",
];
export const isProse = (spot: FieldNode): boolean => isAmong(PROSE, spot);

/** Entries so small that they are always open. */
export const isInline = (entry: FieldNode): boolean => isAmong(["statSets", "approaches", "prompts"], entry);

/** The kinds that most moves are made of. They are offered first. */
export const COMMON_KINDS: Record<string, string[]> = {
  effect: ["swap", "roll", "stat", "armor", "harm", "note"],
  consequence: ["hold", "modifier", "harm", "heal", "experience", "move"],
};
