import { parse } from "../../../util/shape.ts";
import { formulaFor } from "../../dice.ts";
import { blowEditsShape } from "../../harm/blow.ts";
import { blowAgainst } from "../../harm/victim.ts";
import type { ActorState } from "../../actors/state.ts";
import type { PlannedChange } from "../../ledger/change.ts";
import type { RollPlan } from "../../rolls/plan.ts";
import { part, phrase, total } from "../../sum.ts";
import { blowKey, incomingHarm } from "../../wounds/incoming.ts";
import { postCard } from "../cards/post.ts";
import type { World } from "../world.ts";

/**
 * Suffer Harm, made by itself. It is posted as a blow that has fallen, so that it marks the harm and offers a debility as
 * any other does. The amount has been through armor already.
 */
export async function postSuffering(
  world: World,
  victim: ActorState,
  amount: number,
  { roll, forwards }: RollPlan,
  { id, wants }: { id: string; wants: PlannedChange[] },
): Promise<string> {
  const incoming = incomingHarm({
    key: blowKey("suffered", victim.ref),
    to: victim.ref,
    cause: roll.move.name,
    harm: [phrase("stated", amount)],
  });
  const dice = roll.addend ? await world.rollDice(formulaFor(roll.advantage), total(roll.modifiers)) : undefined;
  const blow = {
    ...blowAgainst(incoming, { victim, draft: parse(blowEditsShape), house: world.house() }),
    suffer: { ...roll, dice: dice?.faces ?? [] },
    forwards: Object.fromEntries(forwards.map(([key, forward]) => [key, part(forward.label, forward.amount)])),
  };
  return postCard(world, "harm", { threats: [incoming], blows: { [blow.key]: blow }, wants }, { id, dice });
}
