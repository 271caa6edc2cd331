import type { Message } from "./documents.ts";
import { logError } from "./errors.ts";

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
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** Its promises may never settle, as when the dice have landed already or are not shown to this user. */
const LONGEST_THROW_MS = 5000;

/** Waits for Dice So Nice, if it is there. Its failure is no reason to lose a roll. */
async function landing(wait: (module: DiceSoNice) => Promise<unknown>): Promise<void> {
  const module = (game as { dice3d?: DiceSoNice }).dice3d;
  if (!module) return;
  try {
    await Promise.race([wait(module), new Promise((done) => setTimeout(done, LONGEST_THROW_MS))]);
  } catch (error) {
    logError(error);
  }
}

/** Resolves once a new message's dice have landed. A sheet that changed before then would give the result away. */
export async function diceLanded({ id, isRoll }: Message): Promise<void> {
  if (id && isRoll) await landing((module) => module.waitFor3DAnimationByMessageID(id));
}

/** Dice So Nice animates a new message's rolls by itself. This is for dice rolled later, on a card that exists. */
export function animate(roll: Roll, card: Message): Promise<void> {
  const whisper = card.whisper.length ? (card.whisper as string[]) : null;
  return landing((module) => module.showForRoll(roll, game.user, true, whisper, card.blind));
}
