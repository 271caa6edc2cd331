import { holds, type Situation } from "../conditions.ts";
import type { Effect } from "../content/effect.ts";
import type { Arm } from "../gear/arms.ts";
import { armorValue, isInUse } from "../gear/gear.ts";
import { parse, record } from "../shape.ts";
import { isOneOf, DEBILITIES, type Size, SIZES, type Stat, STAT_MAX, STAT_MIN } from "../stats.ts";
import { best, clamp, part, type Part, phrase, type Sum, total } from "../sum.ts";
import { type Belonging, effectsOf, ofType, type Source, sourcesIn, type Standing } from "./belonging.ts";
import { type Character, characterFields } from "./character.ts";
import type { Npc } from "./npc.ts";
import type { Party } from "./party.ts";

/** Anyone who can act or be harmed, as the rules see them. Those who are no character have a blank sheet. */
export interface Figure {
  party: Party;
  sheet: Character;
  belongings: Belonging[];
  sources: Source[];
  size: Size;
  /** Armor of their own, which counts if it is better than what they wear. */
  hide: Part[];
  /** Armor that counts on top of the rest. */
  extraArmor: Part[];
  /** What they fight with that is no item, such as a gang's armory. */
  arms: Arm[];
  leader: Party | null;
  /** Left out, it follows from their theme and Con. */
  maxHitPoints?: number;
}

export function characterFigure(party: Party, sheet: Character, belongings: Belonging[]): Figure {
  const extraArmor = Object.values(sheet.armor.adjustments).map(({ amount, note }) =>
    note ? part(note, amount) : phrase("adjusted", amount),
  );
  const sources = sourcesIn(belongings);
  return { party, sheet, belongings, sources, size: "lone", hide: [], extraArmor, arms: [], leader: null };
}

export const blankSheet = (): Character => parse(record(characterFields));

export function npcFigure(party: Party, npc: Npc, belongings: Belonging[]): Figure {
  return {
    ...characterFigure(party, { ...blankSheet(), harm: npc.harm, hp: npc.hp }, belongings),
    size: npc.size,
    maxHitPoints: npc.hp.max,
    hide: [phrase("armor", npc.armor.base)],
  };
}

/** Only one suit counts. */
export function suitOf(figure: Figure): Belonging<"armor"> | undefined {
  return best(ofType(figure.belongings, "armor").filter(isInUse), armorValue);
}

/** What is true of someone whatever they are doing. */
export function standingSituation(figure: Figure): Situation {
  return { fact: figure.sheet.facts, wearing: [suitOf(figure)?.kind ?? "naked"] };
}

export function standing<T extends Effect["type"]>(
  figure: Figure,
  type: T,
  situation: Situation = standingSituation(figure),
): Standing<T>[] {
  return effectsOf(figure.sources, type).filter(({ effect }) => holds(effect.when, situation));
}

export function statSum(figure: Figure, stat: Stat): Sum {
  const { stats, debilities } = figure.sheet;
  const parts = [
    phrase("base", stats[stat].base),
    ...standing(figure, "stat")
      .filter(({ effect }) => effect.stat === stat)
      .map(({ source, effect }) => part(source.name, effect.amount)),
  ];
  const limit = (): void => {
    const excess = clamp(total(parts), STAT_MIN, STAT_MAX) - total(parts);
    if (excess) parts.push(phrase("limit", excess));
  };
  // Capped first, so that a raise wasted above +3 cannot pay for a debility.
  limit();
  if (isOneOf(DEBILITIES, stat) && debilities[stat]) parts.push(phrase("debility", -1, stat));
  limit();
  return { value: total(parts), parts };
}

export function sizeOf(figure: Figure): Size {
  const sizes = [figure.size, ...standing(figure, "scale").map(({ effect }) => effect.size)];
  return best(sizes, (size) => SIZES.indexOf(size)) ?? figure.size;
}

/** The kit that stock is drawn from: the fullest. */
export function kitOf(figure: Figure): Belonging<"gear"> | undefined {
  const kits = ofType(figure.belongings, "gear").filter((gear) => gear.stock && isInUse(gear));
  return best(kits, (kit) => kit.uses.value);
}

/** What makes someone immune to a move or weapon with these tags, or "". */
export function immunityTo(figure: Figure, tags: string[]): string {
  const wards = standing(figure, "immunity");
  const ward = wards.find(({ effect }) => holds([{ on: "tag", is: effect.tags, not: false }], { tag: tags }));
  return ward?.source.name ?? "";
}
