import type { WorldData } from "../../sandbox/protocol.ts";
import { kB, type Row } from "./report.ts";
import type { Two } from "./timing.ts";

const MOST_BYTES = 4000;

/** A whole message as the server keeps it, with its dice and its stored text. */
function meanMoveCard({ documents }: WorldData): number {
  const cards = (documents.ChatMessage ?? []).filter(({ type }) => type === "move");
  return Buffer.byteLength(JSON.stringify(cards)) / cards.length;
}

export function storedCard(seeds: Two<WorldData>): Row {
  const [before, now] = [meanMoveCard(seeds[0]), meanMoveCard(seeds[1])];
  return {
    what: "A stored move card",
    before: kB(before),
    value: kB(now),
    goal: { text: `at most ${kB(MOST_BYTES)}`, met: now <= MOST_BYTES },
  };
}
