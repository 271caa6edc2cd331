import { must, wholeNumber } from "../../../util/refusal.ts";
import { attacksOf, BARE_HANDS } from "../../actors/attacks.ts";
import { inBattle } from "../../actors/battle.ts";
import { sizeOf } from "../../actors/state.ts";
import { hitsMany } from "../../gear/gear.ts";
import { planDeath } from "../../harm/resolve.ts";
import { struckWith } from "../../harm/victim.ts";
import { asCost } from "../../ledger/change.ts";
import { markSegment } from "../../sol.ts";
import { part, phrase } from "../../sum.ts";
import { blowKey, type IncomingHarm, incomingHarm } from "../../wounds/incoming.ts";
import type { HarmOptions } from "../actions.ts";
import { fullStateOf, ownActor, readActor, requireCharacter, woundsOfActor } from "../actors.ts";
import { refuseIf } from "../cards/objections.ts";
import { postCard, postRecord } from "../cards/post.ts";
import { stepValue } from "../edit-actor.ts";
import type { World } from "../world.ts";
import { acceptBlows } from "./blows.ts";
import { objectionToAttacking } from "./fallen.ts";

function postHarm(world: World, incoming: IncomingHarm[]): Promise<string> {
  must(incoming.length, "needsTarget");
  return postCard(world, "harm", { threats: incoming });
}

function aimedAt(world: World, targets: string[], terms: Partial<IncomingHarm>): IncomingHarm[] {
  return targets
    .map((uuid) => readActor(world, uuid).ref)
    .map((to) => incomingHarm({ ...terms, key: blowKey("harm", to), to }));
}

/** Lands at once on those whom this user owns, and is offered to the owners of the rest. */
export async function dealHarm(world: World, victims: string[], options: HarmOptions): Promise<string | null> {
  wholeNumber(options.amount, "harm");
  const library = await world.library();
  return world.withHooks("harm", [victims, options], async ([targets, harm]) => {
    const { tags = [], source, roll = true, cause = "" } = harm;
    // A hook may have changed it.
    const amount = wholeNumber(harm.amount, "harm");
    const attacker = source ? fullStateOf(world, readActor(world, source), library) : undefined;
    const terms = {
      cause,
      tags,
      harm: [cause ? part(cause, amount) : phrase("stated", amount)],
      rolled: roll,
      from: attacker?.ref ?? null,
      size: attacker ? sizeOf(attacker) : null,
    };
    const id = await postHarm(world, aimedAt(world, targets, terms));
    await acceptBlows(world, id);
    return id;
  });
}

/** An NPC or a gang attacks. The blows wait on the card, so that the victims can respond before they land. */
export async function attackWith(
  world: World,
  attacker: string,
  attackId: string | undefined,
  targets: string[],
): Promise<string> {
  const library = await world.library();
  const actor = ownActor(world, attacker);
  refuseIf(objectionToAttacking(world, actor));
  const state = inBattle(fullStateOf(world, actor, library));
  const attacks = attacksOf(state);
  const attack = attacks.find(({ id }) => id === attackId) ?? attacks[0] ?? BARE_HANDS;
  const aimed = aimedAt(world, targets, { from: state.ref, battle: true });
  return postHarm(
    world,
    aimed.map((incoming, i) => ({ ...struckWith(incoming, state, attack), spared: i > 0 && !hitsMany(attack.tags) })),
  );
}

export async function confirmDeath(world: World, uuid: string): Promise<string> {
  const actor = ownActor(world, uuid);
  const { status } = requireCharacter(actor);
  must(status !== "dead", "deadAlready", { name: actor.name });
  const death = asCost(planDeath(actor.ref), { path: "status", is: status });
  return postRecord(world, actor.ref, phrase("death", 0, actor.name), [death]);
}

/** What a click on a segment of the track does: it adds to the wounds, or takes from them. */
export function markWound(world: World, uuid: string, segment: number): Promise<void> {
  const { track } = woundsOfActor(world, readActor(world, uuid));
  const by = (value: number): number => track.valueAt(markSegment(track.segmentsAt(value), segment)) - value;
  return stepValue(world, uuid, track.path, by, track.max);
}
