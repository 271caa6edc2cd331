import { inPlaceOf } from "../../../src/authoring/override/place.ts";
import type { ItemState } from "../../../src/rules/content/items.ts";
import { Library } from "../../../src/rules/content/library.ts";
import { ITEMS, library } from "../../rules/support/content.ts";
import { TestGame } from "../../rules/support/game.ts";
import { asItem, only } from "../paste/samples.ts";

export const original = (slug: string) => library.findMove(slug)!;

/** Pasted text, in the place of the system's move with its name. */
export function pastedOver(text: string) {
  const move = only(text);
  return asItem(inPlaceOf(move, original(move.slug), library));
}

/** A game in a world that has these items of its own. */
export function gameWith(...items: ItemState[]) {
  const own = new Library([...ITEMS, ...items]);
  const game = new TestGame();
  Object.defineProperty(game, "library", { value: own });
  game.gm.library = async () => own;
  return game;
}
