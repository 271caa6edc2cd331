import type { EffectOf } from "../content/effect.ts";
import { total } from "../sum.ts";

type Bond = EffectOf<"bond">;

/** The Hx that each segment of harm, or of healing, is worth. */
export const hxPerSegment = (bonds: readonly { effect: Bond }[], through: Bond["through"]): number =>
  total(bonds.flatMap(({ effect }) => (effect.through === through ? effect : [])));
