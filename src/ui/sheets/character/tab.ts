import type { GameActor } from "../../../platform/documents.ts";
import type { Character } from "../../../rules/actors/character.ts";
import type { Repertoire } from "../../../rules/actors/repertoire.ts";
import type { Library } from "../../../rules/content/library.ts";
import type { Handlers } from "../../kit/window.ts";
import type { ActorSheet } from "../actor.ts";

/** A character, read once for all the parts of a redraw. */
export interface Reading {
  sheet: ActorSheet;
  actor: GameActor;
  character: Character;
  known: Repertoire;
  library: Library;
}

/** One part of the character sheet. Its template is sheets/character/<id>, and a tab's label is "Tab.<id>". */
export interface SheetPart {
  id: string;
  context: (reading: Reading) => object | Promise<object>;
  handlers: Handlers<ActorSheet>;
  /** A tab with nothing to show can stay out of the way. */
  shown?: (reading: Reading) => boolean;
  /** A mark on the tab, when something there is waiting. */
  beckons?: (reading: Reading) => boolean;
}
