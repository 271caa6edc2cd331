import type { Message } from "./documents.ts";

/** `faces` has every die, dropped ones too. */
export async function rollFormula(formula: string, modifier = 0): Promise<{ roll: Roll; faces: number[] }> {
  const sum = modifier ? `${formula} ${modifier > 0 ? "+" : "-"} ${Math.abs(modifier)}` : formula;
  const roll = await new Roll(sum).evaluate();
  return { roll, faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) };
}

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: unknown,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
  ): Promise<unknown>;
}

/** Dice So Nice animates a new message's rolls by itself. This is for dice rolled later, on a card that exists. */
export function animate(roll: Roll, card: Message): void {
  const whisper = card.whisper.length ? (card.whisper as string[]) : null;
  void (game as { dice3d?: DiceSoNice }).dice3d?.showForRoll(roll, game.user, true, whisper, card.blind);
}
