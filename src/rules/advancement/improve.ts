import { lasting } from "../actors/active-effects.ts";
import { statSum } from "../actors/state.ts";
import { type ItemState, ofType } from "../content/items.ts";
import type { Improvement } from "../content/theme.ts";
import { contradicts, improvedGroup, pickedOptions, wantChoices } from "../followings/picks.ts";
import { planChange, type PlannedChange, planSet } from "../ledger/change.ts";
import type { WordsChange } from "../ledger/kinds/words.ts";
import { idOf } from "../ref.ts";
import { byStat, type Stat, STAT_MAX, STAT_MIN, STATS } from "../stats.ts";
import { phrase } from "../sum.ts";
import { optionFor, type PlanChoices } from "./asks.ts";
import { type AdvancementContext, isAtLastLevel } from "./improvements.ts";
import { ItemPlan, movesOf } from "./plan.ts";

/** What an improvement asks and does, given the choices made so far. */
export interface ImprovementPlan {
  plan: ItemPlan;
  /** All changes but the gaining and losing of items. */
  changes: PlannedChange[];
  lost: ItemState[];
  /** There is nothing left for it to do, as with a stat at its cap. */
  futile: boolean;
}

type Of<T extends Improvement["type"]> = Extract<Improvement, { type: T }>;

/** A stat that effects already bring to +3 is not offered a raise. */
function mayRaise({ state }: AdvancementContext, stat: Stat, cap: number): boolean {
  const unhurt = {
    ...state,
    sheet: { ...state.sheet, debilities: { ...state.sheet.debilities, [stat]: false } },
  };
  return state.sheet.stats[stat].base < cap && statSum(lasting(unhurt), stat).value < STAT_MAX;
}

function raise({ state }: AdvancementContext, stat: Stat): PlannedChange {
  const change = { type: "count", path: `stats.${stat}.base`, amount: 1, floor: STAT_MIN, max: STAT_MAX } as const;
  return planChange(state.ref, `raise~${stat}`, change, phrase(`raise.${stat}`, 1));
}

function advance({ count }: Of<"advance">, { state, library }: AdvancementContext, plan: ItemPlan): PlannedChange[] {
  const { advanced } = state.sheet;
  const options = library.common
    .filter(({ slug, outcomes }) => !advanced.includes(slug) && outcomes.some((o) => o.results.includes("advanced")))
    .map(optionFor);
  const moves = plan.askItems({ id: "advance", kind: "advance", count: count || Math.max(1, options.length), options });
  const say = phrase("advanced", moves.length, moves.map(({ name }) => name).join(", "));
  const change: WordsChange = { type: "words", path: "advanced", add: moves.map(({ slug }) => slug), remove: [] };
  return [planChange(state.ref, "advanced", change, say)];
}

function changeFollowing(
  { id, change }: Of<"option">,
  { led, state }: AdvancementContext,
  plan: ItemPlan,
): PlannedChange[] {
  const [theme] = ofType(state.items, "theme");
  const own = led.filter(({ charter }) => charter.slug === theme?.charter);
  const candidates = (own.length ? own : led).flatMap(({ ref, charter, following }) => {
    const picked = pickedOptions(charter, following.picks);
    return (improvedGroup(charter, change)?.options ?? [])
      .filter((option) => picked.includes(option) === (change === "remove"))
      .filter((option) => change === "remove" || !picked.some((other) => contradicts(option, other)))
      .map((option) => ({
        id: `${idOf(ref)}~${option.id}`,
        name: option.label,
        text: option.text,
        ref,
        option,
      }));
  });
  const options = candidates.map((candidate) => ({ ...candidate, group: candidate.ref.name }));
  const [picked] = plan.ask({ id: change, kind: change, count: 1, options });
  const chosen = candidates.find((candidate) => candidate.id === picked?.id);
  if (!chosen) return [];

  const { ref, option } = chosen;
  const wants = (change === "add" ? wantChoices(option) : []).map((name) => ({ id: name, name }));
  return [
    planSet(ref, `picks.${option.id}`, change === "add" || undefined, phrase(`option.${change}`, 0, option.label)),
    planSet(ref, `improvements.${idOf(state.ref)}~${theme?.slug}~${id}`, change, phrase("")),
    ...plan
      .ask({ id: "want", kind: "want", count: Math.min(1, wants.length), options: wants })
      .map(({ name }) => planSet(ref, `chosenWants.${option.id}`, name, phrase(""))),
  ];
}

/** Gives the items to remove: the old theme, and those of its moves that are not kept. */
function changeTheme({ state, library }: AdvancementContext, plan: ItemPlan): ItemState[] {
  const [old] = ofType(state.items, "theme");
  const themes = library.known("theme").filter(({ slug }) => slug !== old?.slug);
  const [theme] = ofType(
    plan.askItems({ id: "theme", kind: "theme", count: 1, options: themes.map(optionFor) }),
    "theme",
  );
  if (!theme) return [];
  const listed = old ? movesOf(old, library).map(({ slug }) => slug) : [];
  const moves = ofType(state.items, "move").filter(
    ({ slug, grantedBy }) => listed.includes(slug) || grantedBy === `theme:${old?.slug}`,
  );
  const kept = plan.askItems({
    id: "keep",
    kind: "keep",
    count: moves.length,
    optional: true,
    options: moves.map(optionFor),
  });
  const lost: ItemState[] = [...(old ? [old] : []), ...moves.filter((move) => !kept.includes(move))];
  plan.held = plan.held.filter((item) => !lost.includes(item));
  plan.addTheme(theme);
  return lost;
}

function planKind(
  improvement: Improvement,
  context: AdvancementContext,
  plan: ItemPlan,
): Partial<ImprovementPlan> | void {
  const { state, library, house } = context;
  const { ref, items } = state;
  switch (improvement.type) {
    case "stat":
      return {
        changes: [raise(context, improvement.stat)],
        futile: !mayRaise(context, improvement.stat, improvement.cap),
      };
    case "anyStat": {
      const options = STATS.filter((stat) => mayRaise(context, stat, improvement.cap)).map((id) => ({ id, name: id }));
      return {
        changes: plan.ask({ id: "stat", kind: "stat", count: 1, options }).map(({ id }) => raise(context, id as Stat)),
      };
    }
    case "move": {
      const own = ofType(items, "theme");
      const others = library.sorted("theme").filter(({ slug }) => slug !== own[0]?.slug);
      return plan.addRequirements(plan.askMoves("move", "moves", improvement.from === "own" ? own : others, 1));
    }
    case "gear": {
      const options = plan.lookUp("gear", improvement.options).filter((gear) => !plan.has(gear));
      return plan.gain(
        plan.askItems({ id: "gear", kind: "gear", count: improvement.count, options: options.map(optionFor) }),
      );
    }
    case "jobs": {
      // A character's first jobs come with the move and its juggling; only later ones add to that.
      const working = improvement.moves.every((slug) => plan.has({ type: "move", slug }));
      plan.gain(plan.lookUp("move", improvement.moves));
      return plan.askJobs("paying", improvement.count, working);
    }
    case "endObligation": {
      const jobs = ofType(items, "job").filter(({ kind }) => kind === "obligation");
      const options = jobs.map((job) => ({ ...optionFor(job), id: job.id }));
      return { lost: plan.askItems({ id: "end", kind: "end", count: 1, options }) };
    }
    case "following":
      plan.found(improvement.charter, "", true);
      return { futile: !plan.charters.length };
    case "option":
      return { changes: changeFollowing(improvement, context, plan) };
    case "advance":
      return { changes: advance(improvement, context, plan) };
    case "retire":
      return { changes: [planSet(ref, "status", "retired", phrase("retired"))] };
    case "secondCharacter":
      return {
        changes: isAtLastLevel(state.sheet, house) ? [planSet(ref, "mentor", true, phrase("mentor"))] : [],
      };
    case "changeTheme": {
      // The level goes back to 1, or none of the new theme's improvements could ever be taken.
      const changes = isAtLastLevel(state.sheet, house) ? [planSet(ref, "level", 1, phrase("levelAnew"))] : [];
      return { lost: changeTheme(context, plan), changes };
    }
  }
}

export function planImprovement(
  improvement: Improvement,
  context: AdvancementContext,
  choices: PlanChoices,
): ImprovementPlan {
  const led = [
    ...context.led.map(({ charter }) => charter.slug),
    ...Object.values(context.state.sheet.founding).map((f) => f.charter),
  ];
  const plan = new ItemPlan(context.library, choices, context.state.items, led);
  const planned = planKind(improvement, context, plan);
  const bases = byStat((stat) => context.state.sheet.stats[stat].base);
  return { plan: plan.warn(bases), changes: [], lost: [], futile: plan.asks[0]?.options.length === 0, ...planned };
}
