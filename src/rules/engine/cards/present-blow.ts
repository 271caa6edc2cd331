import { keyInBlow } from "../../cards/changes.ts";
import type { Library } from "../../content/library.ts";
import { type Blow, trackOfBlow } from "../../harm/blow.ts";
import { WOUND_KEY } from "../../harm/resolve.ts";
import { openDebilities } from "../../harm/victim.ts";
import { closedStep, findStep } from "../../ledger/history.ts";
import { DEBILITIES } from "../../stats.ts";
import { fullStateOf, linkedActor, ownStateOf } from "../actors.ts";
import type { CardDoc } from "../documents.ts";
import type { World } from "../world.ts";

/** An accepted blow as it now stands: with the harm that it meets in its victim's history, and the debilities left. */
export function presentBlow(
  world: World,
  { id, card }: Pick<CardDoc, "id" | "card">,
  blow: Blow,
  library: Library,
): Blow {
  const victim = linkedActor(world, blow.to.uuid);
  if (!victim || card.undone) return blow;
  const { history } = victim.ledger;
  const key = keyInBlow(blow, WOUND_KEY);
  if (closedStep(history, id, key) !== undefined) {
    const lapsed = closedStep(history, id, keyInBlow(blow, `set~debilities.${blow.debility}`))?.[1] === null;
    return { ...blow, debilities: blow.debility && !lapsed ? [blow.debility] : [] };
  }
  const step = findStep(history.steps, id, key);
  const wound = step?.off ? undefined : step;
  const before = wound ? (wound.outcome.before ?? blow.before) : trackOfBlow(blow).valueIn(ownStateOf(victim).sheet);
  const open = blow.suffer && !blow.hp ? openDebilities(fullStateOf(world, victim, library), world.house()) : [];
  const own = wound?.change.type === "wound" && wound.outcome.debility ? wound.change.debility : undefined;
  return { ...blow, before, debilities: DEBILITIES.filter((stat) => stat === own || open.includes(stat)) };
}
