import { type ItemState, moveSource, ofType } from "../actors/items.ts";
import { type ActorState, effectsOf } from "../actors/state.ts";
import type { LedFollowing } from "../followings/led.ts";

/** A move that someone can make, and how they come by it. */
export interface Known {
  move: ItemState<"move">;
  how: "owned" | "common" | "lent";
  /** The name of what lends it. */
  lender: string;
}

export interface Repertoire {
  /** With the effects of the common and lent moves, and of what followings lend. */
  actorState: ActorState;
  moves: Known[];
  commands: LedFollowing[];
}

export interface MoveLibrary {
  common: ItemState<"move">[];
  findMove: (slug: string) => ItemState<"move"> | undefined;
}

/** A character's own copy of a move stands in for the library's. */
export function repertoireOf(owner: ActorState, commands: LedFollowing[], shelf: MoveLibrary): Repertoire {
  const moves: Known[] = ofType(owner.ownedItems, "move").map((move) => ({ move, how: "owned", lender: "" }));
  const actorState = { ...owner, sources: [...owner.sources] };
  const learn = (move: ItemState<"move"> | undefined, how: Known["how"], lender = ""): void => {
    if (!move || moves.some((known) => known.move.slug === move.slug)) return;
    moves.push({ move, how, lender });
    actorState.sources.push(moveSource(move));
  };

  if (owner.party.kind === "pc") for (const move of shelf.common) learn(move, "common");
  for (const { party, profile } of commands) {
    for (const loan of profile.lends.loans) {
      actorState.sources.push({ name: party.name, effects: loan.effects });
      for (const slug of loan.moves) learn(shelf.findMove(slug), "lent", party.name);
    }
  }
  // A lent move may lend another. None is learned twice, so a circle ends by itself.
  for (let count = -1; count < moves.length;) {
    count = moves.length;
    for (const { source, effect } of effectsOf(actorState, "grant"))
      learn(shelf.findMove(effect.move), "lent", source.name);
  }
  return { actorState, moves, commands };
}
