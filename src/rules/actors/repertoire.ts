import { type ItemState, ofType } from "../content/items.ts";
import type { Library } from "../content/library.ts";
import type { LedFollowing } from "./led.ts";
import { moveSource } from "./sources.ts";
import { type ActorState, effectsOf } from "./state.ts";

/** A move that someone can make, and how they come by it. */
export interface KnownMove {
  move: ItemState<"move">;
  how: "owned" | "common" | "lent";
  /** The name of what lends it. */
  lender: string;
}

/** All that someone can do: their moves and their followings. */
export interface Repertoire {
  /** Includes the effects of common and lent moves, and those that followings lend. */
  state: ActorState;
  moves: KnownMove[];
  followings: LedFollowing[];
}

/** A character's own copy of a move takes the place of the library's. */
export function buildRepertoire(owner: ActorState, followings: LedFollowing[], library: Library): Repertoire {
  const moves: KnownMove[] = ofType(owner.items, "move").map((move) => ({ move, how: "owned", lender: "" }));
  const state = { ...owner, sources: [...owner.sources] };
  const learn = (move: ItemState<"move"> | undefined, how: KnownMove["how"], lender = ""): void => {
    if (!move || moves.some((known) => known.move.slug === move.slug)) return;
    moves.push({ move, how, lender });
    state.sources.push(moveSource(move));
  };

  if (owner.ref.kind === "pc") for (const move of library.common) learn(move, "common");
  for (const { ref, profile } of followings) {
    for (const loan of profile.lends.loans) {
      state.sources.push({ name: ref.name, effects: loan.effects });
      for (const slug of loan.moves) learn(library.findMove(slug), "lent", ref.name);
    }
  }
  // A lent move may lend another. None is learned twice, so this ends even if they lend each other.
  for (let count = -1; count < moves.length;) {
    count = moves.length;
    for (const { source, effect } of effectsOf(state, "grant"))
      learn(library.findMove(effect.move), "lent", source.name);
  }
  return { state, moves, followings };
}

/** Their own version of a move, or else the library's. */
export const findMove = (
  known: Repertoire | undefined,
  library: Library,
  slug: string,
): ItemState<"move"> | undefined => known?.moves.find(({ move }) => move.slug === slug)?.move ?? library.findMove(slug);
