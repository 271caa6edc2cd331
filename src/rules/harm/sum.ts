import { SIZES } from "../stats.ts";
import { nonZero, type Part, phrase, type Sum, total } from "../sum.ts";
import type { Strike } from "../wounds/track.ts";
import { type Blow, trackOfBlow } from "./blow.ts";

const floored = (parts: Part[]): Part[] => [...parts, ...nonZero("floor", Math.max(0, -total(parts)))];

/** The attack, the difference in size, and the victim's picks. Under hit points, this is what sets the die. */
export function attackParts(blow: Blow): Part[] {
  const steps = blow.size && total(blow.harm) > 0 ? SIZES.indexOf(blow.size) - SIZES.indexOf(blow.victimSize) : 0;
  return [...floored(blow.harm), ...nonZero("size", steps), ...blow.guard];
}

const strikeOf = (blow: Blow): Strike => ({ ...blow, parts: attackParts(blow) });

/** The faces of each die that the damage needs. */
export const damageDice = (blow: Blow): number[] => (blow.immune ? [] : trackOfBlow(blow).diceFor(strikeOf(blow)));

export function damageFormula(blow: Blow): string {
  const [die] = damageDice(blow);
  const main = blow.advantage ? `2d${die}k${blow.advantage > 0 ? "h" : "l"}1` : `1d${die}`;
  return blow.extraDice ? `${main} + ${blow.extraDice}d6` : main;
}

/** Every step from the attack to what gets through: halving, armor, and any adjustment by hand. */
export function afterArmor(blow: Blow): Sum {
  if (blow.immune) return { value: 0, parts: [...blow.harm, phrase("immune", -total(blow.harm), blow.immune)] };
  const dealt = trackOfBlow(blow).dealt(strikeOf(blow), blow.hp?.dice ?? []);
  const halved = blow.halvedBy ? nonZero("halved", -Math.ceil(Math.max(0, total(dealt)) / 2), blow.halvedBy) : [];
  const through = floored([...dealt, ...halved, ...nonZero("armor", -Math.max(0, total(blow.armor)))]);
  const parts = floored([...through, ...nonZero("adjusted", blow.adjust)]);
  return { value: total(parts), parts };
}
