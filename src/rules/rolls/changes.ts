import { asRef, type ActorRef } from "../actors/ref.ts";
import type { ConsequenceOf } from "../content/consequence.ts";
import { wantsOfFortune, wantsOfJobs } from "../followings/results.ts";
import { hxPerSegment } from "../harm/bond.ts";
import { planHealing } from "../harm/healing.ts";
import { harmLimitOf } from "../harm/sol.ts";
import { planChange, type PlannedChange, planExperience, planHx, planModifier } from "../ledger/change.ts";
import { phrase } from "../sum.ts";
import { planHold } from "./hold.ts";
import { planResource } from "./purse.ts";
import { boostTo, effectsOn, type TriggeredConsequence, consequencesOf, type RollResult } from "./read.ts";
import { recipients } from "./recipients.ts";
import { bareTarget, type Roll } from "./roll.ts";

/** The changes that follow from a roll, apart from blows. `origin` tells its forward modifiers from other cards'. */
export function changesOfRoll(reading: RollResult, origin: string): PlannedChange[] {
  const interferers = Object.values(reading.roll.revisions).flatMap(({ kind, by }) =>
    kind === "interfere" && by ? by : [],
  );
  return [
    ...reading.happenings.flatMap((happening) => wantsFor(reading, happening, origin)),
    ...interferers.flatMap((other) => reactions(reading, "interfered", other, origin)),
    ...lesson(reading),
  ];
}

/** Under hit points and levels, a miss is worth one experience, unless the move has already given it. */
function lesson(reading: RollResult): PlannedChange[] {
  const { roller, hitPoints, move } = reading.roll;
  const missed = reading.total !== null && reading.tier === "miss" && !move.inverted;
  const paid = consequencesOf(reading, "experience").some(({ consequence }) => consequence.to !== "target");
  if (!hitPoints.length || !missed || paid || roller.kind !== "pc") return [];
  return [{ ...planExperience(roller, "miss", 1, ""), say: phrase("lesson", 1) }];
}

/** What the roller's moves make of an event, with `other` as their target. */
export function reactions(
  reading: RollResult,
  event: "interfered" | "debility",
  other: ActorRef,
  origin: string,
): PlannedChange[] {
  const roll: Roll = { ...reading.roll, targets: [bareTarget(other)] };
  return effectsOn(reading, "react")
    .filter(({ effect }) => effect.event === event)
    .flatMap(({ source, effect }) => {
      const section = { name: source, slug: event, outcomes: [], lists: [] };
      return effect.consequences.flatMap((consequence) =>
        wantsFor({ ...reading, roll }, { consequence, section, option: "" }, origin),
      );
    });
}

function wantsFor(reading: RollResult, happening: TriggeredConsequence, origin: string): PlannedChange[] {
  const { roll } = reading;
  const { consequence: c, section } = happening;
  const each = (make: (who: ActorRef) => PlannedChange | PlannedChange[]): PlannedChange[] =>
    "to" in c ? recipients(c.to, roll).flatMap(make) : [];
  const eachPc = (make: (who: ActorRef) => PlannedChange | PlannedChange[]): PlannedChange[] =>
    each((who) => (who.kind === "pc" ? make(who) : []));

  const maxHp = (who: ActorRef): number | undefined => roll.hitPoints.find(({ uuid }) => uuid === who.uuid)?.max;

  switch (c.type) {
    case "experience":
      return eachPc((who) => planExperience(who, section.slug, c.amount, section.name));
    case "hx":
      return eachPc((who) => {
        const other = c.to === "self" ? roll.targets[0] : roll.roller;
        return other?.kind === "pc" && other.uuid !== who.uuid ? planHx(who, section.slug, other, c.amount) : [];
      });
    case "resource":
      return eachPc((who) =>
        c.resource === "stock" && c.to !== "self"
          ? []
          : planResource(who, roll.purse, section.slug, c.resource, c.amount),
      );
    case "modifier":
      if (c.againstTarget && roll.targets[0]?.immune) return [];
      return eachPc((who) => grantModifier(reading, who, c, section.name, origin));
    case "hold":
      return roll.roller.kind === "pc" ? planHold(reading, { ...happening, consequence: c }) : [];
    case "heal": {
      const bond = hxPerSegment(effectsOn(reading, "bond"), "healing");
      return each((who) => planHealing(who, c, roll.roller, bond, maxHp(who)));
    }
    case "death":
      return each((who) => {
        const [path, max] = [maxHp(who) ? "hp.damage" : "harm.value", maxHp(who) ?? harmLimitOf(who)];
        const change = { type: "count", path, amount: max, max, asFar: true } as const;
        return planChange(who, "death", change, phrase("dies"));
      });
    case "fortune":
      return wantsOfFortune(c, reading);
    case "jobs":
      return wantsOfJobs(c, reading);
    default:
      return [];
  }
}

function grantModifier(
  reading: RollResult,
  who: ActorRef,
  { label, amount, advantage, kind, moves, fact, againstTarget, lasts }: ConsequenceOf<"modifier">,
  source: string,
  origin: string,
): PlannedChange {
  const target = reading.roll.targets[0];
  // Against someone who was never named, it has to be used by hand or not at all; so it applies to any roll.
  const against = againstTarget && target?.name ? asRef(target) : null;
  const boosted = amount + boostTo(reading, "modifier");
  return planModifier(who, origin, {
    label: label || source,
    amount: boosted,
    advantage,
    kind,
    moves,
    fact,
    against,
    lasts,
  });
}
