import { type ItemState, ofType } from "../actors/items.ts";
import { statSum } from "../actors/state.ts";
import { idOf } from "../actors/ref.ts";
import type { Improvement } from "../content/theme.ts";
import { contradicts, improvedGroup, pickedOptions, wantChoices } from "../followings/picks.ts";
import { planChange, type PlannedChange, planSet } from "../ledger/change.ts";
import { type Stat, STAT_MAX, STAT_MIN, STATS } from "../stats.ts";
import { phrase } from "../sum.ts";
import { type Choices, optionFor } from "./asks.ts";
import { isAtLastLevel, type AdvancementContext } from "./improvements.ts";
import { movesOf, Plan } from "./plan.ts";

/** What an improvement asks and does, given the choices made so far. */
export interface Growth {
  plan: Plan;
  /** Changes other than items that come and go. */
  wants: PlannedChange[];
  lost: ItemState[];
  /** There is nothing left for it to do, as with a stat at its cap. */
  futile: boolean;
}

type Of<T extends Improvement["type"]> = Extract<Improvement, { type: T }>;

/** A raise that a standing move already gives would be wasted above +3. */
function mayRaise({ actorState }: AdvancementContext, stat: Stat, cap: number): boolean {
  const unhurt = {
    ...actorState,
    sheet: { ...actorState.sheet, debilities: { ...actorState.sheet.debilities, [stat]: false } },
  };
  return actorState.sheet.stats[stat].base < cap && statSum(unhurt, stat).value < STAT_MAX;
}

function raise({ actorState }: AdvancementContext, stat: Stat): PlannedChange {
  const change = { type: "count", path: `stats.${stat}.base`, amount: 1, floor: STAT_MIN, max: STAT_MAX } as const;
  return planChange(actorState.party, `raise~${stat}`, change, phrase(`raise.${stat}`, 1));
}

function advance({ count }: Of<"advance">, { actorState, catalog }: AdvancementContext, plan: Plan): PlannedChange[] {
  const { advanced } = actorState.sheet;
  const options = catalog.common
    .filter(({ slug, outcomes }) => !advanced.includes(slug) && outcomes.some((o) => o.results.includes("advanced")))
    .map(optionFor);
  const moves = plan.askItems({ id: "advance", kind: "advance", count: count || Math.max(1, options.length), options });
  const say = phrase("advanced", moves.length, moves.map(({ name }) => name).join(", "));
  return [planSet(actorState.party, "advanced", [...advanced, ...moves.map(({ slug }) => slug)], say)];
}

function reshape({ id, change }: Of<"option">, { led, actorState }: AdvancementContext, plan: Plan): PlannedChange[] {
  const [theme] = ofType(actorState.ownedItems, "theme");
  const own = led.filter(({ charter }) => charter.slug === theme?.charter);
  const candidates = (own.length ? own : led).flatMap(({ party, charter, following }) => {
    const picked = pickedOptions(charter, following.picks);
    return (improvedGroup(charter, change)?.options ?? [])
      .filter((option) => picked.includes(option) === (change === "remove"))
      .filter((option) => change === "remove" || !picked.some((other) => contradicts(option, other)))
      .map((option) => ({ id: `${idOf(party)}~${option.id}`, name: option.label, text: option.text, party, option }));
  });
  const options = candidates.map((candidate) => ({ ...candidate, group: candidate.party.name }));
  const [picked] = plan.ask({ id: change, kind: change, count: 1, options });
  const chosen = candidates.find((candidate) => candidate.id === picked?.id);
  if (!chosen) return [];

  const { party, option } = chosen;
  const wants = (change === "add" ? wantChoices(option) : []).map((name) => ({ id: name, name }));
  return [
    planSet(party, `picks.${option.id}`, change === "add" || undefined, phrase(`option.${change}`, 0, option.label)),
    planSet(party, `improvements.${idOf(actorState.party)}~${theme?.slug}~${id}`, change, phrase("")),
    ...plan
      .ask({ id: "want", kind: "want", count: Math.min(1, wants.length), options: wants })
      .map(({ name }) => planSet(party, `chosenWants.${option.id}`, name, phrase(""))),
  ];
}

/** Gives what is left behind: the old theme, and those of its moves that are not kept. */
function changeTheme({ actorState, catalog }: AdvancementContext, plan: Plan): ItemState[] {
  const [old] = ofType(actorState.ownedItems, "theme");
  const themes = catalog.all("theme").filter(({ slug }) => slug !== old?.slug);
  const [theme] = ofType(
    plan.askItems({ id: "theme", kind: "theme", count: 1, options: themes.map(optionFor) }),
    "theme",
  );
  if (!theme) return [];
  const listed = old ? movesOf(old, catalog).map(({ slug }) => slug) : [];
  const moves = ofType(actorState.ownedItems, "move").filter(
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
  plan.takeUp(theme);
  return lost;
}

function grow(improvement: Improvement, pupil: AdvancementContext, plan: Plan): Partial<Growth> | void {
  const { actorState, catalog, house } = pupil;
  const { party, ownedItems } = actorState;
  switch (improvement.type) {
    case "stat":
      return { wants: [raise(pupil, improvement.stat)], futile: !mayRaise(pupil, improvement.stat, improvement.cap) };
    case "anyStat": {
      const options = STATS.filter((stat) => mayRaise(pupil, stat, improvement.cap)).map((id) => ({ id, name: id }));
      return {
        wants: plan.ask({ id: "stat", kind: "stat", count: 1, options }).map(({ id }) => raise(pupil, id as Stat)),
      };
    }
    case "move": {
      const own = ofType(ownedItems, "theme");
      const others = catalog.all("theme").filter(({ slug }) => slug !== own[0]?.slug);
      return plan.furnish(plan.askMoves("move", "moves", improvement.from === "own" ? own : others, 1));
    }
    case "gear": {
      const options = plan.shelved("gear", improvement.options).filter((gear) => !plan.has(gear));
      return plan.gain(
        plan.askItems({ id: "gear", kind: "gear", count: improvement.count, options: options.map(optionFor) }),
      );
    }
    case "jobs": {
      // A character's first jobs come with the move and its juggling; only later ones add to that.
      const working = improvement.moves.every((slug) => plan.has({ type: "move", slug }));
      plan.gain(plan.shelved("move", improvement.moves));
      return plan.askJobs("paying", improvement.count, working);
    }
    case "endObligation": {
      const jobs = ofType(ownedItems, "job").filter(({ kind }) => kind === "obligation");
      const options = jobs.map((job) => ({ ...optionFor(job), id: job.id }));
      return { lost: plan.askItems({ id: "end", kind: "end", count: 1, options }) };
    }
    case "following":
      plan.found(improvement.charter, "", true);
      return { futile: !plan.charters.length };
    case "option":
      return { wants: reshape(improvement, pupil, plan) };
    case "advance":
      return { wants: advance(improvement, pupil, plan) };
    case "retire":
      return { wants: [planSet(party, "status", "retired", phrase("retired"))] };
    case "secondCharacter":
      return {
        wants: isAtLastLevel(actorState.sheet, house) ? [planSet(party, "mentor", true, phrase("mentor"))] : [],
      };
    case "changeTheme": {
      // A new theme is learnt from its first level, or none of its improvements could ever be taken.
      const wants = isAtLastLevel(actorState.sheet, house) ? [planSet(party, "level", 1, phrase("levelAnew"))] : [];
      return { lost: changeTheme(pupil, plan), wants };
    }
  }
}

export function growthOf(improvement: Improvement, pupil: AdvancementContext, choices: Choices): Growth {
  const led = [
    ...pupil.led.map(({ charter }) => charter.slug),
    ...Object.values(pupil.actorState.sheet.founding).map((f) => f.charter),
  ];
  const plan = new Plan(pupil.catalog, choices, pupil.actorState.ownedItems, led);
  const growth = grow(improvement, pupil, plan);
  return { plan: plan.warn(), wants: [], lost: [], futile: plan.asks[0]?.options.length === 0, ...growth };
}
