import { blob, int, map, maybe, oneOf, parse, record, text, type Value } from "../../util/shape.ts";
import { type ItemData, type ItemState, ofType } from "../content/items.ts";
import type { Library } from "../content/library.ts";
import { LOOKS } from "../content/race.ts";
import { WEAPON_BASES, WEAPON_OPTIONS, WEAPON_PICKS, type WeaponDesign } from "../gear/custom-weapon.ts";
import { byStat, type Stat, STAT_MAX, STAT_MIN } from "../stats.ts";
import { phrase } from "../sum.ts";
import { type AskKind, type Chance, choiceFields, fillAsks, oneFrom, optionFor } from "./asks.ts";
import { fillFollowings, type Gap, gapsIn } from "./gaps.ts";
import { extraMoves, ItemPlan } from "./plan.ts";

export const STEPS = ["race", "theme", "identity", "stats", "moves", "gear", "following", "review"] as const;
export type CreationStep = (typeof STEPS)[number];

export const statsShape = record(byStat(() => int(0, STAT_MIN, STAT_MAX)));

/** An unfinished character. */
export const characterDraftShape = record({
  ...choiceFields,
  /** The id that the actor will have, so that finishing the draft twice creates only one. */
  id: text(),
  step: oneOf(STEPS),
  name: text(),
  looks: map(text()),
  /** Stats that were set by hand, offered beside the theme's sets. */
  ownStats: maybe(statsShape),
  /** Built weapons, by their place among those that the kit allows. */
  weapons: map(blob<ItemData>()),
  /** The id of the user for whom a GM makes it. */
  player: text(),
});
export type CharacterDraft = Value<typeof characterDraftShape>;

export const OWN_STATS = "own";
export const newDraft = (given: Partial<CharacterDraft> = {}): CharacterDraft => parse(characterDraftShape, given);

/** What creation needs to know of the library and the world. */
export interface CreationContext {
  library: Library;
  /** By theme slug: who plays it already. */
  played: Record<string, string>;
  /** The charters of the followings that the character leads already. */
  led: string[];
  /** What is on the character's sheet already. */
  held: readonly ItemState[];
  buildWeapon: (design: WeaponDesign) => ItemData;
}

export interface DraftPlan {
  plan: ItemPlan;
  race?: ItemState<"race">;
  theme?: ItemState<"theme">;
  stats?: Record<Stat, number>;
  /** The label of each weapon that is to be built. */
  builds: string[];
}

export function readDraft(draft: CharacterDraft, { library, played, led, held }: CreationContext): DraftPlan {
  const plan = new ItemPlan(library, draft, [], led, held);
  const races = library.sorted("race").filter(plan.isOffered).map(optionFor);
  const themes = library
    .sorted("theme")
    .filter(plan.isOffered)
    .map((theme) => ({
      ...optionFor(theme),
      warning: Object.hasOwn(played, theme.slug) ? phrase("played", 0, played[theme.slug]) : undefined,
    }));
  const [race] = ofType(plan.askItems({ id: "race", kind: "race", count: 1, options: races }), "race");
  const [theme] = ofType(plan.askItems({ id: "theme", kind: "theme", count: 1, options: themes }), "theme");
  if (race) plan.gain([race]);
  if (!theme) return { plan, race, builds: [] };

  const sets = theme.statSets.map((stats, i) => ({ id: `${i}`, name: "", stats }));
  if (draft.ownStats) sets.push({ id: OWN_STATS, name: "", stats: draft.ownStats });
  const [set] = plan.ask({ id: `stats~${theme.slug}`, kind: "stats", count: 1, options: sets });
  plan.addTheme(theme);
  plan.addRequirements(
    plan.askMoves("extra", "extra", library.sorted("theme"), extraMoves(plan.items), `race:${race?.slug}`),
  );
  for (const [i, { label, choose, options }] of theme.kit.entries()) {
    const gear = plan.lookUp("gear", options).map(optionFor);
    const count = options.length && choose;
    plan.gain(plan.askItems({ id: `kit~${theme.slug}~${i}`, kind: "gear", label, count, options: gear }));
  }
  const builds = theme.kit.flatMap(({ label, custom }) => Array.from({ length: custom }, () => label));
  return { plan: plan.warn(set?.stats), race, theme, stats: set?.stats, builds };
}

const STEP_OF: Partial<Record<AskKind, CreationStep>> = {
  race: "race",
  theme: "theme",
  stats: "stats",
  moves: "moves",
  extra: "moves",
  gear: "gear",
};
export const stepOf = (kind: AskKind): CreationStep => STEP_OF[kind] ?? "following";

export type DraftGap = (Gap | { type: "name" } | { type: "weapons"; count: number }) & { step: CreationStep };

/** What keeps a draft from being finished, in the order of the steps. */
export function draftGaps(draft: CharacterDraft, { plan, builds }: DraftPlan): DraftGap[] {
  const gaps = gapsIn(plan).map((gap): DraftGap => ({
    ...gap,
    step: gap.type === "picks" ? stepOf(gap.ask.kind) : "following",
  }));
  const unbuilt = builds.filter((_, i) => !draft.weapons[i]).length;
  if (unbuilt) gaps.push({ type: "weapons", count: unbuilt, step: "gear" });
  if (!draft.name.trim()) gaps.push({ type: "name", step: "identity" });
  return gaps.sort((a, b) => STEPS.indexOf(a.step) - STEPS.indexOf(b.step));
}

/** Without `chance`, alternate weapons of a kit get different bases. */
function someDesign(place: number, chance?: Chance): WeaponDesign {
  const bases = WEAPON_BASES.filter((_, i) => i < WEAPON_BASES.length / 2 === (place % 2 === 0));
  const options: string[] = [];
  for (let left = WEAPON_PICKS; left > 0;) {
    const open = WEAPON_OPTIONS.filter(({ id, cost, harm }) => harm && cost <= left && !options.includes(id));
    const part = oneFrom(open, chance);
    if (!part) break;
    options.push(part.id);
    left -= part.cost;
  }
  const material = oneFrom(["bone", "obsidian"] as const, chance) ?? "bone";
  return { base: oneFrom(bases, chance)?.id ?? WEAPON_BASES[0].id, options, material };
}

function someName({ names, looks }: ItemState<"race">, sex: string, chance?: Chance): string {
  // A race's first sex goes with its masculine names, and its second with its feminine ones.
  const fitting = [names.masculine, names.feminine][looks.sex.indexOf(sex)];
  return oneFrom(fitting?.length ? fitting : [...names.masculine, ...names.feminine], chance) ?? "";
}

/** Keeps what is chosen and fills the rest: by chance, or else with the first legal option. */
export function fillDraft(given: CharacterDraft, context: CreationContext, chance?: Chance): CharacterDraft {
  const picked = fillAsks(given, (draft) => readDraft(draft, context).plan.asks, chance);
  const { plan, race, builds } = readDraft(picked, context);
  const draft = structuredClone({ ...picked, followings: fillFollowings(plan, chance) });
  for (const place of builds.keys()) draft.weapons[place] ??= context.buildWeapon(someDesign(place, chance));
  if (!race) return draft;

  const { masculine, feminine } = race.names;
  const named = race.looks.sex[[masculine, feminine].findIndex((names) => names.includes(draft.name))];
  // A typed look is left as it is. The sex is filled in only if the name is one of the race's, or still blank.
  for (const look of draft.looks.other ? [] : LOOKS) {
    draft.looks[look] ||= (look === "sex" && draft.name ? named : oneFrom(race.looks[look], chance)) ?? "";
  }
  draft.name = draft.name.trim() || someName(race, draft.looks.sex ?? "", chance) || race.name;
  return draft;
}

export const LOOK_PARTS = [...LOOKS, "other"] as const;

export function lookOf({ looks }: CharacterDraft): string {
  const look = LOOK_PARTS.flatMap((part) => looks[part]?.trim() || []).join(", ");
  return look.charAt(0).toUpperCase() + look.slice(1);
}
