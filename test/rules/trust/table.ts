import { type CardType, newCard } from "../../../src/rules/cards/card.ts";
import { intentShape } from "../../../src/rules/cards/intent.ts";
import { accountsOf } from "../../../src/rules/engine/cards/accounts.ts";
import { editCard } from "../../../src/rules/engine/cards/edit.ts";
import { parse } from "../../../src/util/shape.ts";
import type { Client } from "../support/client.ts";
import { item } from "../support/content.ts";
import { TestGame } from "../support/game.ts";

/** Ash's player cheats. Bo and Cy have honest players, and the King is the GM's. */
export function table() {
  const game = new TestGame();
  game.house.expedition = true;
  game.dice = (sides) => sides.map(() => 4);
  const ash = game.pc("Ash", { has: ["club"], sheet: { barter: 5 } });
  const bo = game.pc("Bo", {
    harm: 2,
    has: ["club", item("herbalism-kit"), item("rations")],
    sheet: { barter: 5 },
  });
  const [cy, king] = [game.pc("Cy"), game.npc("King", ["club"])];
  const [cheat, bos, cys] = [ash, bo, cy].map((actor) => game.playerOf(actor));

  return {
    game,
    ash,
    bo,
    cy,
    king,
    cheat,
    bos,
    cys,
    gm: game.gm,
    /** All that is stored on the actors that are not the cheat's. */
    others: () => structuredClone(game.actors.filter((actor) => actor !== ash)),
    /** Posts a card as a console would, past every check of the engine. */
    async forge(type: CardType, fields: object, id = game.newId()) {
      await cheat.createCard({ card: newCard(type, fields), id });
      await game.idle();
      return id;
    },
    async rewrite(id: string, fields: object) {
      const { type: _type, ...system } = cheat.card(id).card;
      await cheat.updateCard(id, { system: { ...system, ...fields } });
      await game.idle();
    },
    async edit(client: Client, id: string, intent: object) {
      await editCard(client, id, parse(intentShape, intent));
      await game.idle();
    },
    /** The lines that wait on a card, as "Bo harm 3". */
    waiting: (id: string) =>
      accountsOf(game.gm, game.gm.card(id)).flatMap(({ actor, lines }) =>
        lines.flatMap(({ state, say }) => (state === "waiting" ? `${actor?.name} ${say.term} ${say.amount}` : [])),
      ),
  };
}

export type Table = ReturnType<typeof table>;

/** A move's one section, whose consequences follow whatever is rolled. */
export const sectionWith = (consequences: object[], more: object = {}) => ({
  name: "Trick",
  slug: "trick",
  outcomes: [{ consequences, ...more }],
});
