import { parseMoves } from "../../../src/authoring/paste/parse.ts";
import type { Move } from "../../../src/rules/content/move.ts";
import { MOVES } from "../../rules/support/content.ts";
import { read, TestGame } from "../../rules/support/game.ts";

export const PAGE = `Walk the Salt
When you cross the white flats under a noon sun, roll+Con. On a 10+, you make good time and take +1 forward. On a 7-9, the GM chooses 1:
• Your waterskins are flat by the time that you see the far shore.
• The glare gets into your eyes: take -1 ongoing until you sleep.
• Somebody has picked up your trail.
On a miss, mark experience.

Café Gossip
When you linger where the caravan hands drink, roll+Cha. On a 10+, hold 3. On a 7-9, hold 1. On a miss, the GM holds 1. Spend your hold, 1 for 1, to learn:
• Which road is being watched?
• Who left town in a hurry?

Stone Nerve: When you test your courage, roll+Wis instead of roll+Con.

Haggler's Eye
When you weigh up a stranger's wares, roll+Wis. On a 10+, ask 2. On a 7-9, ask 1:
• What here is stolen?
• What would they hate to part with?
• How badly do they need this sale?`;

export const ROLLED = MOVES.filter(({ rolls }) => rolls.length);
export const paste = (text: string) => parseMoves(text, ROLLED);
export const movesIn = (text: string) => paste(text).map(({ move }) => move);
export const reasonsIn = (text: string) => paste(text).flatMap(({ warnings }) => warnings.map(({ reason }) => reason));

export function only(text: string): Move {
  const moves = movesIn(text);
  if (moves.length !== 1) throw new Error(`Read ${moves.length} moves: ${moves.map(({ name }) => name).join(", ")}`);
  return moves[0]!;
}

/** Each outcome in a line: its results, then its picks and hold. */
export const summary = ({ outcomes }: Move) =>
  outcomes.map(({ results, picks, consequences }) =>
    [
      results.join("/") || "always",
      ...picks.map(({ by, count, optional }) => `${by} picks ${optional ? "up to " : ""}${count}`),
      ...consequences.flatMap((c) =>
        c.type === "hold" ? `${c.holder} holds ${c.amount}${c.forward ? `+${c.forward}` : ""}` : [],
      ),
    ].join(", "),
  );

export function wrap(text: string, width: number): string {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
}

/** What a card shows when Ash makes the move at Bo, and what it has put on her sheet. */
export async function played(move: Move, total: number, target: "pc" | "npc" = "npc") {
  const game = new TestGame();
  const [ash, bo] = [game.pc("Ash", { sheet: { advanced: [move.slug] } }), game[target]("Bo")];
  game.give(ash, asItem(move));
  const card = read(await game.roll(ash, move.slug, { total, targets: [bo] }));
  return {
    game,
    ash,
    card,
    text: card.passages.flatMap(({ texts }) => texts).join(" "),
    picks: card.groups.map(({ by, count, options }) => `${by} ${count} of ${options.length}`),
    gives: card.triggered.map(({ consequence: c }) => `${c.type} ${"amount" in c ? c.amount : ""}`),
    hold: Object.values(ash.system.hold).map(({ amount }) => amount),
  };
}

export const asItem = (move: Move) => ({ ...move, type: "move" as const, id: move.slug, uuid: "", img: "", sort: 0 });
