import { conditionsMet, type Situation } from "../conditions.ts";
import type { Effect } from "../content/effect.ts";
import type { AttackProfile } from "../gear/attacks.ts";
import { armorValue, isInUse } from "../gear/gear.ts";
import { parse, record } from "../../util/shape.ts";
import { isOneOf, DEBILITIES, type Size, SIZES, type Stat, STAT_MAX, STAT_MIN } from "../stats.ts";
import { best, clamp, part, type Part, phrase, type Sum, total } from "../sum.ts";
import { type ItemState, effectsIn, ofType, type EffectSource, sourcesIn, type SourcedEffect } from "./items.ts";
import { type Character, characterFields } from "./character.ts";
import type { Npc } from "./npc.ts";
import type { ActorRef } from "./ref.ts";

/** Anyone who can act or be harmed, as the rules see them. Those who are no character have a blank sheet. */
export interface ActorState {
  party: ActorRef;
  sheet: Character;
  ownedItems: ItemState[];
  sources: EffectSource[];
  size: Size;
  /** Armor of their own, which counts if it is better than what they wear. */
  hide: Part[];
  /** Armor that counts on top of the rest. */
  extraArmor: Part[];
  /** What they fight with that is no item, such as a gang's armory. */
  arms: AttackProfile[];
  leader: ActorRef | null;
  /** Left out, it follows from their theme and Con. */
  maxHitPoints?: number;
}

export function characterState(party: ActorRef, sheet: Character, ownedItems: ItemState[]): ActorState {
  const extraArmor = Object.values(sheet.armor.adjustments).map(({ amount, note }) =>
    note ? part(note, amount) : phrase("adjusted", amount),
  );
  const sources = sourcesIn(ownedItems);
  return { party, sheet, ownedItems, sources, size: "lone", hide: [], extraArmor, arms: [], leader: null };
}

export const blankSheet = (): Character => parse(record(characterFields));

export function npcActorState(party: ActorRef, npc: Npc, ownedItems: ItemState[]): ActorState {
  return {
    ...characterState(party, { ...blankSheet(), harm: npc.harm, hp: npc.hp }, ownedItems),
    size: npc.size,
    maxHitPoints: npc.hp.max,
    hide: [phrase("armor", npc.armor.base)],
  };
}

/** Only one suit counts. */
export function suitOf(actorState: ActorState): ItemState<"armor"> | undefined {
  return best(ofType(actorState.ownedItems, "armor").filter(isInUse), armorValue);
}

/** What is true of someone whatever they are doing. */
export function baseSituation(actorState: ActorState): Situation {
  return { fact: actorState.sheet.facts, wearing: [suitOf(actorState)?.kind ?? "naked"] };
}

export function effectsOf<T extends Effect["type"]>(
  actorState: ActorState,
  type: T,
  situation: Situation = baseSituation(actorState),
): SourcedEffect<T>[] {
  return effectsIn(actorState.sources, type).filter(({ effect }) => conditionsMet(effect.when, situation));
}

export function statSum(actorState: ActorState, stat: Stat): Sum {
  const { stats, debilities } = actorState.sheet;
  const parts = [
    phrase("base", stats[stat].base),
    ...effectsOf(actorState, "stat")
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

export function sizeOf(actorState: ActorState): Size {
  const sizes = [actorState.size, ...effectsOf(actorState, "scale").map(({ effect }) => effect.size)];
  return best(sizes, (size) => SIZES.indexOf(size)) ?? actorState.size;
}

/** The kit that stock is drawn from: the fullest. */
export function kitOf(actorState: ActorState): ItemState<"gear"> | undefined {
  const kits = ofType(actorState.ownedItems, "gear").filter((gear) => gear.stock && isInUse(gear));
  return best(kits, (kit) => kit.uses.value);
}

/** What makes someone immune to a move or weapon with these tags, or "". */
export function immunityTo(actorState: ActorState, tags: string[]): string {
  const wards = effectsOf(actorState, "immunity");
  const ward = wards.find(({ effect }) => conditionsMet([{ on: "tag", is: effect.tags, not: false }], { tag: tags }));
  return ward?.source.name ?? "";
}
