import { STATUSES } from "../../src/rules/actors/character.ts";
import { KINDS } from "../../src/authoring/bundle/format.ts";
import { STATUSES as IMPORT_STATUSES } from "../../src/authoring/bundle/plan.ts";
import { FOLLOWING_NUMBERS, HEADCOUNTS, TRAIT_LISTS } from "../../src/rules/content/charter.ts";
import { SUBJECTS } from "../../src/rules/content/condition.ts";
import { CHOOSERS, DURATIONS, RECIPIENTS, TIERS } from "../../src/rules/content/consequence.ts";
import { ITEM_FIELDS } from "../../src/rules/content/fields.ts";
import { ARMOR_KINDS, MATERIALS } from "../../src/rules/content/gear.ts";
import { ORIGINS } from "../../src/rules/content/item.ts";
import { JOB_KINDS } from "../../src/rules/content/job.ts";
import { CATEGORIES } from "../../src/rules/content/move.ts";
import { LOOKS } from "../../src/rules/content/race.ts";
import { MEALS } from "../../src/rules/expedition/card-fields.ts";
import { FORTUNE_STATES } from "../../src/rules/followings/following.ts";
import { WEAPON_BASES, WEAPON_OPTIONS } from "../../src/rules/gear/custom-weapon.ts";
import { STEPS } from "../../src/rules/advancement/draft.ts";
import { SIDES } from "../../src/rules/advancement/hx-round.ts";
import { STARTERS } from "../../src/authoring/editor/blanks.ts";
import { fieldKeys, kindKey, unionOf, valueKeys } from "../../src/authoring/editor/labels.ts";
import { FACETS } from "../../src/authoring/editor/search.ts";
import { kindOf, rootOf, spotsIn } from "../../src/authoring/editor/spots.ts";
import { record } from "../../src/util/shape.ts";
import { ROLL_STATS, DEBILITIES, SIZES, STATS } from "../../src/rules/stats.ts";
import { PHASES } from "../../src/rules/gm/card-fields.ts";
import { GM_MOVES } from "../../src/rules/gm/gm-moves.ts";
import { THREAT_KINDS } from "../../src/rules/gm/threat.ts";
import { fullest } from "../authoring/editor/fullest.ts";

const gmMoves = Object.values(GM_MOVES).flat();

/** Keys built from a closed list. Each member must have its string, and no other string may fit the pattern. */
export const FAMILIES: Record<string, readonly (string | number)[]> = {
  "Addend.*": ROLL_STATS,
  "ArmorKind.*.meaning": ARMOR_KINDS,
  "ArmorKind.*.name": ARMOR_KINDS,
  "Browser.any.*": FACETS,
  "Browser.facet.*": FACETS,
  "Builder.part.*": [...WEAPON_BASES, ...WEAPON_OPTIONS].map(({ id }) => id),
  "Category.*": CATEGORIES,
  "Change.fortune-*": [...FORTUNE_STATES, "expired"],
  "Change.highlight.*": STATS,
  "Change.raise.*": STATS,
  "Condition.*.*": [...SUBJECTS, "attack"].flatMap((subject) => [`${subject}.yes`, `${subject}.no`]),
  "Creation.intro.*": [...STEPS, "jobs"],
  "Creation.step.*": [...STEPS, "jobs"],
  "Editor.starter.*": STARTERS,
  "Editor.option*": ["", "s"],
  "Editor.value.advantage-*": [-1, 0, 1],
  "Following.headcount.*": HEADCOUNTS,
  "Following.jobKind.*": JOB_KINDS,
  "Following.name.*": ["size", ...FOLLOWING_NUMBERS, ...TRAIT_LISTS, ...HEADCOUNTS],
  "Following.number.*": FOLLOWING_NUMBERS,
  "Following.size.*": SIZES,
  "GmMove.*.name": gmMoves,
  "GmMove.*.text": gmMoves,
  "GmMove.family.*": Object.keys(GM_MOVES),
  "Harm.cover.*": [0, 1, 2],
  "HarmScale.h*": [0, 1, 2, 3, 4, 5],
  "Hold.earned.*": CHOOSERS,
  "HxRound.*": SIDES,
  "Improve.state.*": ["sol", "solReady", "level", "levelReady", "last", "mentor"],
  "Material.*": MATERIALS,
  "Modifier.lasts.*": DURATIONS,
  "Origin.*": ORIGINS,
  "Outing.meal.*": MEALS,
  "Picks.*.*": CHOOSERS.flatMap((by) => [`${by}.exactly`, `${by}.upTo`]),
  "Picks.*.answer": CHOOSERS,
  "Race.look.*": LOOKS,
  "Result.*.name": [...TIERS, "advanced"],
  "Result.*.range": [...TIERS, "advanced"],
  "Result.*.short": TIERS,
  "Sentence.consequence.modifier.*-forward": ["advantage", "disadvantage"],
  "Sentence.consequence.modifier.*-ongoing": ["advantage", "disadvantage"],
  "Sentence.lasts.*": DURATIONS.filter((lasts) => lasts !== "kept"),
  "Sentence.whom.*": RECIPIENTS,
  "Session.title.*": PHASES,
  "Sharing.into.*": KINDS,
  "Sharing.kind.*": KINDS,
  "Sharing.status.*": IMPORT_STATUSES,
  "Size.*": SIZES,
  "Standing.*": STATUSES,
  "Stat.*.debility": DEBILITIES,
  "Stat.*.hint": STATS,
  "Stat.*.name": STATS,
  "Theme.hx.*.others": SIDES,
  "Threat.kinds.*": THREAT_KINDS,
};

const spots = Object.entries(ITEM_FIELDS).flatMap(([type, fields]) =>
  spotsIn(rootOf(type as never, fullest(record(fields)) as object)),
);
const kinds = spots.filter(({ form }) => form.kind === "union");

/** The patterns whose keys `EDITOR_KEYS` lists. */
export const EDITOR_PATTERNS = ["Editor.*.*", "Editor.kind.*-*", "Editor.value.*-*"];

/** All that the editors may ask for. Most have a fallback, so none is required here. */
export const EDITOR_KEYS = [
  ...spots.flatMap((spot) => (["label", "hint", "add", "none"] as const).flatMap((what) => fieldKeys(what, spot))),
  ...spots.flatMap((spot) => {
    const inner = "of" in spot.form ? spot.form.of : spot.form;
    return inner.kind === "oneOf" ? inner.values.flatMap((value) => valueKeys(spot, value)) : [];
  }),
  ...kinds.map((spot) => kindKey(spot, kindOf(spot))),
];

/** Each kind of effect, consequence, feature and improvement has a sentence, or a group of them. */
export const SENTENCES = [...new Set(kinds.map((spot) => `Sentence.${unionOf(spot)}.${kindOf(spot)}`))];
