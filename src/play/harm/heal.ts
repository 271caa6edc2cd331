import { characterOf, refOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import type { GameActor, Message } from "../../platform/documents.ts";
import { effectsOf } from "../../rules/actors/state.ts";
import { hxPerSegment } from "../../rules/harm/bond.ts";
import { planHealing, planTimePassing } from "../../rules/harm/healing.ts";
import { Refusal, wholeNumber } from "../../util/refusal.ts";
import { phrase } from "../../rules/sum.ts";
import { hitPointsAt, fullStateOf } from "../actors.ts";
import { withHooks } from "../hooks.ts";
import { postRecord } from "../cards/record.ts";

export interface Healing {
  amount: number;
  source?: GameActor;
  stabilize?: boolean;
}

export async function heal(targets: GameActor[], healing: Healing): Promise<Message | null> {
  wholeNumber(healing.amount, "healing");
  if (!targets.length) throw new Refusal("needsTarget");
  const library = await loadLibrary();
  return withHooks("heal", [targets, healing], () => {
    const { source, stabilize = false } = healing;
    const cure = { amount: wholeNumber(healing.amount, "healing"), downTo: null, stabilize };
    const healer = source && fullStateOf(source, library);
    const bond = healer ? hxPerSegment(effectsOf(healer, "bond"), "healing") : 0;
    const wants = targets.flatMap((target) =>
      planHealing(refOf(target), cure, healer?.party ?? null, bond, hitPointsAt(target)?.max),
    );
    // Wounds that the players may not see are healed out of their sight.
    const mode = game.user.isGM && !targets.some(characterOf) ? "gm" : "public";
    return postRecord(source ?? null, phrase("healing"), wants, { mode });
  });
}

export function letTimePass(actors: GameActor[]): Promise<Message> {
  const wants = actors.flatMap((actor) => {
    const character = characterOf(actor);
    // Hit points come back in camp, and not by themselves.
    return character
      ? planTimePassing(refOf(actor), { ...character.harm, ...(hitPointsAt(actor) && { value: 0 }) })
      : [];
  });
  if (!wants.length) throw new Refusal("timeChangesNothing");
  return postRecord(actors.length === 1 ? (actors[0] ?? null) : null, phrase("time"), wants);
}
