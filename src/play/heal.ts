import { characterOf, partyOf } from "../data/read.ts";
import { library } from "../library/shelves.ts";
import type { GameActor, Message } from "../platform/documents.ts";
import { standing } from "../rules/actors/figure.ts";
import { hxPerSegment } from "../rules/harm/bond.ts";
import { wantHealing, wantsOfTime } from "../rules/harm/healing.ts";
import { Refusal, wholeNumber } from "../rules/refusal.ts";
import { phrase } from "../rules/sum.ts";
import { hitPointsAt, wholeFigure } from "./actors.ts";
import { announced } from "./hooks.ts";
import { postRecord } from "./record.ts";

export interface Healing {
  amount: number;
  source?: GameActor;
  stabilize?: boolean;
}

export async function heal(targets: GameActor[], healing: Healing): Promise<Message | null> {
  wholeNumber(healing.amount, "healing");
  if (!targets.length) throw new Refusal("needsTarget");
  const shelves = await library();
  return announced("heal", [targets, healing], () => {
    const { source, stabilize = false } = healing;
    const cure = { amount: wholeNumber(healing.amount, "healing"), downTo: null, stabilize };
    const healer = source && wholeFigure(source, shelves);
    const bond = healer ? hxPerSegment(standing(healer, "bond"), "healing") : 0;
    const wants = targets.flatMap((target) =>
      wantHealing(partyOf(target), cure, healer?.party ?? null, bond, hitPointsAt(target)?.max),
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
    return character ? wantsOfTime(partyOf(actor), { ...character.harm, ...(hitPointsAt(actor) && { value: 0 }) }) : [];
  });
  if (!wants.length) throw new Refusal("timeChangesNothing");
  return postRecord(actors.length === 1 ? (actors[0] ?? null) : null, phrase("time"), wants);
}
