import type { EffectSource } from "../actors/items.ts";
import { type ActorState, immunityTo, kitOf, effectsOf, baseSituation } from "../actors/state.ts";
import { type ActorRef, nameOnlyRef } from "../actors/ref.ts";
import { conditionsMet, conditionsPossible, type Situation } from "../conditions.ts";
import type { Tier } from "../content/consequence.ts";
import type { Effect } from "../content/effect.ts";
import { netAdvantage } from "../dice.ts";
import type { LedFollowing } from "../followings/led.ts";
import type { JobCall } from "../followings/calls.ts";
import { type AttackProfile, BARE_HANDS, moveAttack, wielded } from "../gear/attacks.ts";
import { withRanges } from "../gear/gear.ts";
import { type PlannedChange, planExperience, planSet } from "../ledger/change.ts";
import { parse } from "../../util/shape.ts";
import { type RollStat, isOneOf, RESOURCES, type Resource, STATS } from "../stats.ts";
import { part, type Part, phrase } from "../sum.ts";
import { bestCandidate, type Candidate, candidatesFor, isSpent, valueOf } from "./stat.ts";
import { type Composed, sectionsFor } from "./compose.ts";
import { applies, linesFor } from "./modifiers.ts";
import { planResource } from "./purse.ts";
import { reachesParty } from "./recipients.ts";
import { bareTarget, type Roll, rollShape, type Target } from "./roll.ts";

/** What the roller decides. Whatever is left out takes its default. */
export interface RollChoices {
  addend?: RollStat;
  approach?: string;
  /** Those who have a sheet, and those who are only a name. */
  targets?: (ActorState | ActorRef)[];
  arm?: AttackProfile;
  spend?: number;
  facts?: string[];
  modifier?: number;
  advantage?: number;
  fixed?: Tier;
  command?: LedFollowing;
  jobs?: JobCall[];
  companions?: ActorRef[];
}

export interface RollPlan {
  roll: Roll;
  /** Paid whatever the dice say. */
  costs: PlannedChange[];
  candidates: Candidate[];
  /** What the roller has too little of to make the move. */
  lacks: { resource: Resource; needed: number; held: number } | undefined;
}

const READ_LATER: readonly Effect["type"][] = ["picks", "boost", "harm", "tags", "react", "bond", "note"];

export function asTarget(aimed: ActorState | ActorRef, roller: ActorRef, tags: string[]): Target {
  if (!("party" in aimed)) return bareTarget(aimed);
  const own = aimed.leader?.uuid === roller.uuid;
  return { ...aimed.party, harm: aimed.sheet.harm.value, immune: immunityTo(aimed, tags), own };
}

/** With no one named, a move is taken to be aimed at some NPC. */
export function aimedAt(target: Target | undefined): Situation {
  const kinds = target?.kind === "pc" ? ["pc"] : ["npc", ...(target?.own ? ["following"] : [])];
  return { target: kinds, ...(target && { harm: [String(target.harm)] }) };
}

export function planRoll(actorState: ActorState, move: Composed, choices: RollChoices = {}): RollPlan {
  const { party, sheet } = actorState;
  const { command } = choices;
  const arm =
    move.armed || move.weapon ? wielded(moveAttack(move, actorState) ?? choices.arm ?? BARE_HANDS, actorState) : null;
  const named = choices.targets?.length || move.target !== "foes" ? (choices.targets ?? []) : [nameOnlyRef()];
  const targets = named.map((aimed) => asTarget(aimed, party, [...move.tags, ...(arm?.tags ?? [])]));

  const approach = choices.approach ?? move.approaches[0]?.id;
  const settled: Situation = {
    ...baseSituation(actorState),
    ...(choices.facts && { fact: choices.facts }),
    move: move.slugs,
    tag: move.tags,
    approach: approach ? [approach] : [],
    weapon: withRanges(arm?.tags ?? []),
    following: command ? [command.kind] : [],
    harm: [String(sheet.harm.value)],
  };

  const asked = choices.spend ?? 0;
  const [first] = named;
  const wardsOff = (tags: string[]): boolean => !!first && "party" in first && immunityTo(first, tags) !== "";
  const now = { target: targets[0], spend: asked, fortune: command?.numbers ?? {}, wardsOff };
  if (!move.rolls.some(({ stat }) => stat === "harm")) now.spend = Math.min(asked, move.spendCap);
  const fixed = choices.fixed ?? move.fixed;
  const candidates = fixed ? [] : candidatesFor(move, actorState, { ...settled, ...aimedAt(targets[0]) }, now);
  const overridden = candidates.length && choices.addend;
  const chosen = overridden
    ? (candidates.find(({ addend }) => addend === overridden) ?? {
        addend: overridden,
        value: valueOf(overridden, actorState, now),
        swappedBy: "",
      })
    : bestCandidate(candidates, move, actorState);

  settled.stat = chosen ? [chosen.addend] : [];
  const situation = { ...settled, ...aimedAt(targets[0]) };
  const { modifiers, costs, advantages } = chosen
    ? modifiersFor(actorState, move, chosen, situation, targets, choices.modifier ?? 0)
    : { modifiers: [], costs: [], advantages: [] };
  const sections = sectionsFor(move, actorState.sources, situation);

  const effects = effectsReadLater(actorState.sources, situation);
  const companions = reachesParty({ sections, effects }) ? (choices.companions ?? []) : [];

  const kit = kitOf(actorState);
  const purse = {
    barter: sheet.barter,
    flesh: sheet.flesh,
    stock: kit?.uses.value ?? 0,
    kit: kit?.uuid ?? "",
    kitSize: kit?.uses.max ?? 0,
  };
  let lacks: RollPlan["lacks"];
  for (const resource of RESOURCES) {
    const spent = chosen?.addend === resource ? now.spend : 0;
    const needed = spent + (move.cost?.resource === resource ? move.cost.amount : 0);
    if (needed > purse[resource]) lacks = { resource, needed, held: purse[resource] };
    if (needed) costs.push(planResource(party, purse, "cost", resource, -needed));
    purse[resource] -= needed;
  }

  const roll: Roll = {
    ...parse(rollShape),
    roller: party,
    move: {
      name: move.name,
      slug: move.slug,
      img: "",
      trigger: move.trigger,
      inverted: move.inverted,
      labels: move.labels,
      foes: move.target === "foes",
      advanced: move.sections.some(({ slug }) => sheet.advanced.includes(slug)),
    },
    sections,
    situation: settled,
    effects,
    targets,
    companions: companions.filter(({ uuid }) => uuid !== party.uuid),
    following: command?.party ?? null,
    fortune: command?.fortune ?? null,
    jobs: choices.jobs ?? [],
    arm,
    purse,
    warnings: [
      ...move.limits.filter(({ when }) => !conditionsMet(when, situation)).map(({ text }) => part(text, 0)),
      ...(arm?.item?.spent ? [phrase("armSpent", 0, arm.name)] : []),
      ...(move.following && !command ? [phrase("noFollowing")] : []),
    ],
    addend: chosen?.addend ?? null,
    fixed,
    modifiers,
    advantage: chosen ? netAdvantage([choices.advantage ?? 0, ...advantages]) : 0,
  };
  return { roll, costs: costs.map((cost) => ({ ...cost, cost: true })), candidates, lacks };
}

function modifiersFor(
  actorState: ActorState,
  move: Composed,
  chosen: Candidate,
  situation: Situation,
  targets: readonly Target[],
  extra: number,
): { modifiers: Part[]; costs: PlannedChange[]; advantages: number[] } {
  const { party, sheet } = actorState;
  const { addend, value, swappedBy } = chosen;
  const held = Object.entries(sheet.modifiers).filter(([, m]) => applies(m, situation, targets, move.inverted));
  const bonuses = effectsOf(actorState, "roll", situation).filter(
    ({ effect }) => !move.inverted || effect.when.some(({ on }) => on === "move" || (on === "stat" && isSpent(addend))),
  );

  const modifiers = [
    phrase(addend, value, swappedBy),
    ...bonuses.map(({ source, effect }) => part(source.name, effect.amount)),
    ...held.flatMap(([, modifier]) => linesFor(modifier)),
    ...(extra ? [phrase("modifier", extra)] : []),
  ];
  const costs = held
    .filter(([, { kind }]) => kind === "forward")
    .map(([id, { label, amount }]) =>
      planSet(party, `modifiers.${id}`, undefined, phrase(amount ? "used" : "usedAdvantage", amount, label)),
    );
  if (isOneOf(STATS, addend) && sheet.stats[addend].highlighted) costs.push(planExperience(party, "highlight", 1, ""));
  return { modifiers, costs, advantages: held.map(([, { advantage }]) => advantage) };
}

/** Targets and picks may still change, so only those that could never apply are left off the card. */
export function effectsReadLater(sources: readonly EffectSource[], situation: Situation): Roll["effects"] {
  return sources.flatMap(({ name, effects }) =>
    effects
      .filter(
        ({ type, when }) => READ_LATER.includes(type) && conditionsPossible(when, situation, ["move", "tag", "fact"]),
      )
      .map((effect) => ({ source: name, effect })),
  );
}
