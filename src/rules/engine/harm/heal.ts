import { onlyOne } from "../../../util/lists.ts";
import { must, wholeNumber } from "../../../util/refusal.ts";
import { bonusesOf } from "../../actors/state.ts";
import { phrase, total } from "../../sum.ts";
import { planHealing, planTimePassing } from "../../wounds/healing.ts";
import type { HealOptions } from "../actions.ts";
import { fullStateOf, ownStateOf, readActor, woundsOfActor } from "../actors.ts";
import { postRecord } from "../cards/post.ts";
import type { World } from "../world.ts";

export async function heal(world: World, patients: string[], options: HealOptions): Promise<string | null> {
  wholeNumber(options.amount, "healing");
  must(patients.length, "needsTarget");
  const library = await world.library();
  return world.withHooks("heal", [patients, options], ([targets, { amount, points, source, stabilize = false }]) => {
    // A hook may have changed the amount.
    const cure = { amount: wholeNumber(amount, "healing"), points: !!points, downTo: null, stabilize };
    const state = source ? fullStateOf(world, readActor(world, source), library) : undefined;
    const healer = state && { ref: state.ref, hxPerSegment: total(bonusesOf(state, "bond.healing")) };
    const actors = targets.map((uuid) => readActor(world, uuid));
    const changes = actors.flatMap((actor) => planHealing(actor.ref, woundsOfActor(world, actor), cure, healer));
    // Players may not be allowed to see an NPC's wounds, so the GM's card is whispered.
    const mode = world.me().gm && !actors.some(({ character }) => character) ? "gm" : "public";
    return postRecord(world, healer?.ref ?? null, phrase("healing"), changes, { mode });
  });
}

export async function letTimePass(world: World, uuids: string[]): Promise<string> {
  const actors = uuids.map((uuid) => readActor(world, uuid));
  const changes = actors
    .filter(({ character }) => character)
    .flatMap((actor) => planTimePassing(ownStateOf(actor), woundsOfActor(world, actor)));
  must(changes.length, "timeChangesNothing");
  return postRecord(world, onlyOne(actors)?.ref ?? null, phrase("time"), changes);
}
