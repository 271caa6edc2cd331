import { SIZES } from "../stats.ts";
import { type Part, phrase, type Sum, total } from "../sum.ts";
import type { Blow } from "./blow.ts";
import { damageDie } from "./hit-points.ts";

const floored = (parts: Part[]): Part[] => (total(parts) < 0 ? [...parts, phrase("floor", -total(parts))] : parts);
const line = (term: string, amount: number, label = ""): Part[] => (amount ? [phrase(term, amount, label)] : []);

/** The attack, the difference in size, and the victim's picks. Under hit points, this is what sets the die. */
export function force(blow: Blow): Part[] {
  const steps = blow.size && total(blow.harm) > 0 ? SIZES.indexOf(blow.size) - SIZES.indexOf(blow.victimSize) : 0;
  return [...floored(blow.harm), ...line("size", steps), ...blow.guard];
}

/** The faces of each die that the damage needs: the main one, twice for advantage or disadvantage, then the extra. */
export function damageDice(blow: Blow): number[] {
  const die = blow.hp && !blow.immune ? damageDie(Math.max(0, total(force(blow)))) : 0;
  if (!die) return [];
  return [...(blow.advantage ? [die, die] : [die]), ...Array<number>(blow.extraDice).fill(6)];
}

export function damageFormula(blow: Blow): string {
  const [die] = damageDice(blow);
  const main = blow.advantage ? `2d${die}k${blow.advantage > 0 ? "h" : "l"}1` : `1d${die}`;
  return blow.extraDice ? `${main} + ${blow.extraDice}d6` : main;
}

function damage(blow: Blow, thrown: number[]): Part[] {
  const [die] = damageDice(blow);
  if (!die) return [phrase("noDamage")];
  const main = thrown.slice(0, blow.advantage ? 2 : 1);
  const kept = main.length ? (blow.advantage < 0 ? Math.min(...main) : Math.max(...main)) : 0;
  const shown = main.length > 1 ? `d${die} (${main.join(", ")})` : `d${die}`;
  const extra = thrown.slice(main.length).map((face) => phrase("die", face, "d6"));
  return [phrase("die", kept, shown), ...extra, ...line("assistants", blow.assistants)];
}

function harm(blow: Blow): Part[] {
  return [
    ...force(blow),
    ...line("assistants", Math.min(1, blow.assistants)),
    ...line(blow.advantage > 0 ? "edge" : "noEdge", blow.advantage),
    ...line("extraDice", blow.extraDice),
  ];
}

/** Every step from the attack to what gets through: halving, armor, and the table's last word. */
export function afterArmor(blow: Blow): Sum {
  if (blow.immune) return { value: 0, parts: [...blow.harm, phrase("immune", -total(blow.harm), blow.immune)] };
  const dealt = blow.hp ? damage(blow, blow.hp.dice) : harm(blow);
  const halved = blow.halvedBy ? line("halved", -Math.ceil(Math.max(0, total(dealt)) / 2), blow.halvedBy) : [];
  const through = floored([...dealt, ...halved, ...line("armor", -Math.max(0, total(blow.armor)))]);
  const parts = floored([...through, ...line("adjusted", blow.adjust)]);
  return { value: total(parts), parts };
}
