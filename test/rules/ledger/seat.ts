import { test } from "vitest";
import { moveFields } from "../../../src/rules/content/move.ts";
import type { Decisions } from "../../../src/rules/engine/actions.ts";
import { attempt } from "../../../src/rules/engine/rolls/attempt.ts";
import { rollOrHelp } from "../../../src/rules/engine/rolls/help.ts";
import { parse, record } from "../../../src/util/shape.ts";
import type { Client } from "../support/client.ts";
import { type Actor, type PcSetup, TestGame } from "../support/game.ts";

/** Ash and Bo, each with a player. Ash's has two tabs open. */
export function seat(ashSetup: PcSetup = {}, boSetup: PcSetup = {}) {
  const game = new TestGame();
  const [ash, bo] = [game.pc("Ash", ashSetup), game.pc("Bo", boSetup)];
  const [ashs, bos] = [game.playerOf(ash), game.playerOf(bo)];
  return { game, ash, bo, ashs, bos, tab: game.join(ashs.userId) };
}

/** A test that is run with each of many orders in which messages can arrive. */
export const race = (name: string, run: (seed: number) => Promise<void>) =>
  test(name, async () => {
    for (let seed = 0; seed < 12; seed++) await run(seed);
  });

/** As a click on the sheet does. */
export const rollAs = async (client: Client, actor: Actor, move: string, decisions: Decisions = {}) =>
  rollOrHelp(client, await attempt(client, actor.uuid, move), decisions);

export const homebrew = (fields: object) => ({
  ...parse(record(moveFields), { slug: "homebrew", rolls: [{ stat: "str" }], ...fields }),
  name: "Homebrew",
});

/** The cards that count, as the GM sees them. */
export const standing = (game: TestGame) => game.cards.filter(({ id }) => !game.gm.card(id).card.undone);
