import { asRef, type ActorRef, nameOnlyRef } from "../actors/ref.ts";
import { hasWord } from "../conditions.ts";
import { netAdvantage } from "../dice.ts";
import { aimedAt } from "../rolls/plan.ts";
import { effectsOn, consequencesOf, type RollResult } from "../rolls/read.ts";
import { recipients } from "../rolls/recipients.ts";
import { bareTarget } from "../rolls/roll.ts";
import { parse } from "../../util/shape.ts";
import { stableId } from "../../util/slug.ts";
import { part, type Part, phrase, total, unique } from "../sum.ts";
import { type IncomingHarm, incomingHarmShape } from "./blow.ts";

export const incomingHarm = (fields: Partial<IncomingHarm> & Pick<IncomingHarm, "key" | "to">): IncomingHarm =>
  parse(incomingHarmShape, fields);

/** The key of a blow between the roller and someone else. It stays put while other targets come and go. */
export const blowKey = (kind: string, other: ActorRef): string => `${kind}~${stableId(other.uuid || other.name)}`;

export const isCounter = ({ key }: IncomingHarm): boolean => key.startsWith("counter~");

/** What the roller's moves and gear add to harm that they deal to this person. */
function sharpened(
  reading: RollResult,
  to: ActorRef,
  harm: Part[],
  tags: string[],
): Pick<IncomingHarm, "harm" | "tags"> {
  const aimed = aimedAt(reading.roll.targets.find(({ uuid }) => uuid === to.uuid) ?? bareTarget(to));
  const bonuses = hasWord(tags, "s-harm") ? [] : effectsOn(reading, "harm", aimed);
  return {
    harm: [...harm, ...bonuses.map(({ source, effect }) => part(source, effect.amount))],
    tags: effectsOn(reading, "tags", aimed).reduce((all, { effect }) => retagged(all, effect.add, effect.remove), tags),
  };
}

const retagged = (tags: string[], add: string[], remove: string[]): string[] =>
  unique([...tags, ...add]).filter((tag) => !hasWord(remove, tag));

/** The picks' changes to one side of the exchange, one line for each move. */
function picksOn(reading: RollResult, side: "dealt" | "taken"): Part[] {
  const attacks = consequencesOf(reading, "attack");
  return unique(attacks.map(({ section }) => section))
    .map((section) => {
      const amounts = attacks.filter((h) => h.section === section).map((h) => ({ amount: h.consequence[side] }));
      return phrase("picks", total(amounts), section.name);
    })
    .filter(({ amount }) => amount !== 0);
}

/** The weapon's blow at someone, as the picks have shaped it. */
export function strikeAt(reading: RollResult, to: ActorRef): IncomingHarm | undefined {
  const { arm, roller, situation } = reading.roll;
  if (!arm) return undefined;
  const attacks = consequencesOf(reading, "attack").map(({ consequence }) => consequence);
  const tags = attacks.reduce((all, { addTags, removeTags }) => retagged(all, addTags, removeTags), arm.tags);
  const { harm, tags: final } = sharpened(reading, to, arm.harm, tags);
  return incomingHarm({
    key: blowKey("strike", to),
    from: arm.wielder ?? roller,
    to,
    cause: arm.name,
    harm: [...harm, ...picksOn(reading, "dealt")],
    tags: final,
    moveTags: situation.tag,
    size: arm.size,
    advantage: netAdvantage(attacks.map(({ advantage }) => advantage)),
    extraDice: total(attacks.map(({ extraDice }) => ({ amount: extraDice }))),
  });
}

/** Every blow that the roll calls for. A foe's harm is filled in later, from their sheet or by the GM. */
export function incomingHarmOf(reading: RollResult): IncomingHarm[] {
  const { roll } = reading;
  const strikes = consequencesOf(reading, "strike")
    .flatMap(({ consequence }) => recipients(consequence.to, roll))
    .flatMap((to) => strikeAt(reading, to) ?? []);

  const foes = consequencesOf(reading, "counter").length ? roll.targets : [];
  const counters = foes.map((foe, i) =>
    incomingHarm({
      key: blowKey("counter", foe),
      from: asRef(foe),
      to: roll.arm?.wielder ?? roll.roller,
      guard: picksOn(reading, "taken"),
      // One exchange costs one blow. The GM may let the other foes strike too.
      spared: i > 0,
    }),
  );

  const harms = consequencesOf(reading, "harm").flatMap(({ consequence: { to, amount, tags }, section, option }) => {
    const victims = recipients(to, roll);
    const unnamed = to === "target" && !roll.targets.length;
    return (unnamed ? [nameOnlyRef()] : victims).map((victim) => {
      const own = victim.uuid === roll.roller.uuid;
      const harm = [part(section.name, amount)];
      return incomingHarm({
        key: blowKey(`harm~${stableId(section.slug, option, tags.join())}`, victim),
        from: own ? null : roll.roller,
        to: victim,
        cause: section.name,
        ...(own ? { harm, tags } : sharpened(reading, victim, harm, tags)),
        moveTags: roll.situation.tag,
      });
    });
  });
  const all = [...strikes, ...counters, ...harms];
  return all.filter(({ key }, i) => all.findIndex((other) => other.key === key) === i);
}
