import { cardOf } from "../data/read.ts";
import type { Party } from "../rules/actors/party.ts";
import type { Tier } from "../rules/content/consequence.ts";
import { happeningsOf, type Reading } from "../rules/moves/read.ts";
import { recipients } from "../rules/moves/recipients.ts";
import { stableId } from "../rules/slug.ts";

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
  to: Party;
  move: string;
  fixed: Tier | undefined;
  taken: boolean;
}

export function offersOn(reading: Reading, cardId: string): Offer[] {
  return happeningsOf(reading, "move").flatMap(({ consequence: { to, move, result } }) =>
    recipients(to, reading.roll)
      .filter(({ kind }) => kind === "pc")
      .map((party) => {
        const id = onceOnlyId("offer", cardId, party.uuid, move);
        return { id, to: party, move, fixed: result ?? undefined, taken: game.messages.has(id) };
      }),
  );
}
