import { type Belonging, moveSource, ofType } from "../actors/belonging.ts";
import { type Figure, standing } from "../actors/figure.ts";
import type { Command } from "../followings/command.ts";

/** A move that someone can make, and how they come by it. */
export interface Known {
  move: Belonging<"move">;
  how: "owned" | "common" | "lent";
  /** The name of what lends it. */
  lender: string;
}

export interface Repertoire {
  /** With the effects of the common and lent moves, and of what followings lend. */
  figure: Figure;
  moves: Known[];
  commands: Command[];
}

export interface MoveShelf {
  common: Belonging<"move">[];
  findMove: (slug: string) => Belonging<"move"> | undefined;
}

/** A character's own copy of a move stands in for the library's. */
export function repertoireOf(owner: Figure, commands: Command[], shelf: MoveShelf): Repertoire {
  const moves: Known[] = ofType(owner.belongings, "move").map((move) => ({ move, how: "owned", lender: "" }));
  const figure = { ...owner, sources: [...owner.sources] };
  const learn = (move: Belonging<"move"> | undefined, how: Known["how"], lender = ""): void => {
    if (!move || moves.some((known) => known.move.slug === move.slug)) return;
    moves.push({ move, how, lender });
    figure.sources.push(moveSource(move));
  };

  if (owner.party.kind === "pc") for (const move of shelf.common) learn(move, "common");
  for (const { party, profile } of commands) {
    for (const loan of profile.lends.loans) {
      figure.sources.push({ name: party.name, effects: loan.effects });
      for (const slug of loan.moves) learn(shelf.findMove(slug), "lent", party.name);
    }
  }
  // A lent move may lend another. None is learned twice, so a circle ends by itself.
  for (let count = -1; count < moves.length;) {
    count = moves.length;
    for (const { source, effect } of standing(figure, "grant")) learn(shelf.findMove(effect.move), "lent", source.name);
  }
  return { figure, moves, commands };
}
