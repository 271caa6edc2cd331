import type { GameActor } from "../../../platform/documents.ts";
import type { Character } from "../../../rules/actors/character.ts";
import type { Repertoire } from "../../../rules/actors/repertoire.ts";
import type { Library } from "../../../rules/content/library.ts";
import type { Handlers } from "../../kit/controls.ts";
import type { DarkSolActorSheet } from "../actor.ts";

/** A character, read once for all the parts of a render. */
export interface CharacterContext {
  sheet: DarkSolActorSheet;
  actor: GameActor;
  character: Character;
  known: Repertoire;
  library: Library;
}

/** One part of the character sheet. It is redrawn when its view changes, so that holds all that it shows. */
export interface SheetPart<View = unknown> {
  view: (context: CharacterContext) => View | Promise<View>;
  handlers?: Handlers<DarkSolActorSheet>;
  /** Whether its tab is listed. By default, it is. */
  shown?: (context: CharacterContext) => boolean;
  /** Whether its tab is marked, because something there is waiting. */
  marked?: (context: CharacterContext) => boolean;
}
