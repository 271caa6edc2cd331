import { unique } from "../../util/lists.ts";
import { stableId } from "../../util/slug.ts";
import { isBattle } from "../actors/battle.ts";
import type { ConsequenceOf } from "../content/consequence.ts";
import { hasWord } from "../content/situation.ts";
import { netAdvantage } from "../dice.ts";
import { hitsMany } from "../gear/gear.ts";
import { type ActorRef, asRef, isSame, nameOnlyRef } from "../ref.ts";
import { targetSituation } from "../rolls/plan.ts";
import { recipients } from "../rolls/recipients.ts";
import { bonusesOn, consequencesOf, effectsOn, type RollResult } from "../rolls/result.ts";
import { bareTarget } from "../rolls/roll.ts";
import { nonZero, type Part, part, total } from "../sum.ts";
import { blowKey, type IncomingHarm, incomingHarm } from "../wounds/incoming.ts";
import type { ConsequenceKind } from "./kind.ts";

const retagged = (tags: string[], add: string[], remove: string[]): string[] =>
  unique([...tags, ...add]).filter((tag) => !hasWord(remove, tag));

/** Harm and its tags, with what the roller's moves and gear add against this victim. */
function withBonuses(
  result: RollResult,
  to: ActorRef,
  harm: Part[],
  tags: string[],
): Pick<IncomingHarm, "harm" | "tags"> {
  const aimed = targetSituation(result.roll.targets.find(({ uuid }) => uuid === to.uuid) ?? bareTarget(to));
  return {
    harm: [...harm, ...(hasWord(tags, "s-harm") ? [] : bonusesOn(result, "harm", aimed))],
    tags: effectsOn(result, "tags", aimed).reduce((all, { effect }) => retagged(all, effect.add, effect.remove), tags),
  };
}

/** What the picks add to the harm dealt or taken, as one line for each move. */
function picksOn(result: RollResult, side: "dealt" | "taken"): Part[] {
  const changes = consequencesOf(result, "attack");
  return unique(changes.map(({ section }) => section)).flatMap((section) => {
    const amounts = changes.filter((one) => one.section === section).map((one) => ({ amount: one.consequence[side] }));
    return nonZero("picks", total(amounts), section.name);
  });
}

/** The weapon's blow at someone, as the picks have changed it. */
export function strikeAt(result: RollResult, to: ActorRef): IncomingHarm | undefined {
  const { arm: attack, roller, situation } = result.roll;
  if (!attack) return undefined;
  const changes = consequencesOf(result, "attack").map(({ consequence }) => consequence);
  const picked = changes.reduce((all, { addTags, removeTags }) => retagged(all, addTags, removeTags), attack.tags);
  const { harm, tags } = withBonuses(result, to, attack.harm, picked);
  return incomingHarm({
    key: blowKey("strike", to),
    from: attack.wielder ?? roller,
    to,
    cause: attack.name,
    harm: [...harm, ...picksOn(result, "dealt")],
    tags,
    moveTags: situation.tag,
    size: attack.size,
    battle: isBattle(situation),
    advantage: netAdvantage(changes.map(({ advantage }) => advantage)),
    extraDice: total(changes.map(({ extraDice }) => ({ amount: extraDice }))),
  });
}

export const STRIKE: ConsequenceKind<ConsequenceOf<"strike">> = {
  blows: ({ to, each }, { result }) =>
    recipients(to, result.roll).flatMap((victim) => {
      const blow = strikeAt(result, victim);
      const isFurther = to === "target" && result.roll.targets.findIndex((target) => isSame(target, victim)) > 0;
      return blow ? { ...blow, spared: isFurther && !each && !hitsMany(blow.tags) } : [];
    }),
};

/** A foe's harm is filled in later, from their sheet or by the GM. */
export const COUNTER: ConsequenceKind<ConsequenceOf<"counter">> = {
  blows: (_counter, { result }) =>
    result.roll.targets.map((foe, i) =>
      incomingHarm({
        key: blowKey("counter", foe),
        from: asRef(foe),
        to: result.roll.arm?.wielder ?? result.roll.roller,
        guard: picksOn(result, "taken"),
        battle: isBattle(result.situation),
        // Only the first foe strikes back, unless the GM lets the others.
        spared: i > 0,
      }),
    ),
};

export const HARM: ConsequenceKind<ConsequenceOf<"harm">> = {
  blows(consequence, { result, section, option }) {
    const [{ to, tags }, { roll }] = [consequence, result];
    // An option that is picked twice makes one blow of twice the harm.
    const amount = consequence.amount * result.triggered.filter((one) => one.consequence === consequence).length;
    const victims = to === "target" && !roll.targets.length ? [nameOnlyRef()] : recipients(to, roll);
    const harm = [part(section.name, amount)];
    return victims.map((victim) => {
      const own = victim.uuid === roll.roller.uuid;
      return incomingHarm({
        key: blowKey(`harm~${stableId(section.slug, option, tags.join())}`, victim),
        from: own ? null : roll.roller,
        to: victim,
        cause: section.name,
        ...(own ? { harm, tags } : withBonuses(result, victim, harm, tags)),
        moveTags: roll.situation.tag,
      });
    });
  },
};
