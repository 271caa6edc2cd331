import { type ActorState, effectsOf, baseSituation, suitOf } from "../actors/state.ts";
import { hasWord } from "../conditions.ts";
import { armorValue, withRanges } from "../gear/gear.ts";
import { best, part, type Part, type Sum, total } from "../sum.ts";

/** Someone's armor against an attack with these tags. */
export function armorSum(actorState: ActorState, tags: readonly string[] = []): Sum {
  const situation = { ...baseSituation(actorState), weapon: withRanges(tags) };
  const effects = effectsOf(actorState, "armor", situation).filter(({ effect }) => effect.who === "self");
  const inMode = (mode: string): Part[] =>
    effects.filter(({ effect }) => effect.mode === mode).map(({ source, effect }) => part(source.name, effect.amount));

  let parts: Part[];
  if (hasWord(tags, "ap")) {
    parts = hasWord(tags, "hazard") ? [] : inMode("piercing");
  } else {
    const suit = suitOf(actorState);
    const layers = [
      suit ? [part(suit.name, armorValue(suit))] : [],
      actorState.hide,
      ...inMode("base").map((p) => [p]),
    ];
    parts = [...(best(layers, total) ?? []), ...inMode("add"), ...actorState.extraArmor];
  }
  return { value: Math.max(0, total(parts)), parts: parts.filter(({ amount }) => amount !== 0) };
}
