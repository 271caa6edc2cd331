import { cardOf } from "../../data/read.ts";
import type { ActorRef } from "../../rules/actors/ref.ts";
import type { Tier } from "../../rules/content/consequence.ts";
import { consequencesOf, type RollResult } from "../../rules/rolls/read.ts";
import { recipients } from "../../rules/rolls/recipients.ts";
import { stableId } from "../../util/slug.ts";

/** The id for a card that may be made only once. One that was undone frees the next id in the row. */
export function onceOnlyId(...parts: string[]): string {
  for (let n = 0; ; n++) {
    const id = stableId(...parts, `${n}`);
    const earlier = game.messages.get(id);
    if (!earlier || !cardOf(earlier)?.undone) return id;
  }
}

/** A move that a card offers someone. */
export interface Offer {
  /** Of the card that taking it up makes. */
  id: string;
  to: ActorRef;
  move: string;
  fixed: Tier | undefined;
  taken: boolean;
}

export function offersOn(reading: RollResult, cardId: string): Offer[] {
  return consequencesOf(reading, "move").flatMap(({ consequence: { to, move, result } }) =>
    recipients(to, reading.roll)
      .filter(({ kind }) => kind === "pc")
      .map((party) => {
        const id = onceOnlyId("offer", cardId, party.uuid, move);
        return { id, to: party, move, fixed: result ?? undefined, taken: game.messages.has(id) };
      }),
  );
}
