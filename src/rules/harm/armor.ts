import { best } from "../../util/lists.ts";
import { type ActorState, baseSituation, bonusesOf, suitOf } from "../actors/state.ts";
import type { EffectOf } from "../content/effect.ts";
import { hasWord } from "../content/situation.ts";
import { armorValue, withRanges } from "../gear/gear.ts";
import { part, type Part, type Sum, total } from "../sum.ts";

/** Someone's armor against an attack with these tags. */
export function armorSum(state: ActorState, tags: readonly string[] = []): Sum {
  const situation = { ...baseSituation(state), weapon: withRanges(tags) };
  const inMode = (mode: EffectOf<"armor">["mode"]): Part[] => bonusesOf(state, `armor.${mode}`, situation);

  let parts: Part[];
  if (hasWord(tags, "ap")) {
    parts = hasWord(tags, "hazard") ? [] : inMode("piercing");
  } else {
    const suit = suitOf(state);
    const layers = [
      suit ? [part(suit.name, armorValue(suit))] : [],
      state.naturalArmor,
      ...inMode("base").map((p) => [p]),
    ];
    parts = [...(best(layers, total) ?? []), ...inMode("add"), ...state.extraArmor];
  }
  return { value: Math.max(0, total(parts)), parts: parts.filter(({ amount }) => amount !== 0) };
}
