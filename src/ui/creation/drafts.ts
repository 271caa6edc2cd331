import { docOf, itemsOf } from "../../data/read.ts";
import { type GameActor, newId } from "../../platform/documents.ts";
import { getSetting, setSetting } from "../../platform/settings.ts";
import { world } from "../../play/world.ts";
import { draftOf } from "../../rules/advancement/by-hand.ts";
import {
  type CharacterDraft,
  characterDraftShape,
  draftGaps,
  newDraft,
  readDraft,
} from "../../rules/advancement/draft.ts";
import type { Library } from "../../rules/content/library.ts";
import { requireCharacter } from "../../rules/engine/actors.ts";
import { creationContext } from "../../rules/engine/characters/context.ts";
import { parse, ShapeError } from "../../util/shape.ts";

/** Several users may share a browser. A draft for a new character has no actor. */
const keyFor = (actor?: GameActor): string => `${game.user.id}~${actor?.id ?? ""}`;

/** With no `draft`, it removes the stored one. */
export const storeDraft = (actor: GameActor | undefined, draft?: CharacterDraft): Promise<void> =>
  setSetting("drafts", { ...getSetting("drafts"), [keyFor(actor)]: draft });

/** A draft that an older release stored may no longer be valid, and is then ignored. */
export function storedDraft(actor?: GameActor): CharacterDraft | undefined {
  const stored = getSetting("drafts")[keyFor(actor)];
  try {
    return stored ? parse(characterDraftShape, stored) : undefined;
  } catch (error) {
    if (error instanceof ShapeError) return undefined;
    throw error;
  }
}

/** An actor's draft starts from what they have, at the first step with something still to choose. */
export function startDraft(actor: GameActor | undefined, library: Library): CharacterDraft {
  if (!actor) return newDraft({ id: newId() });
  const context = creationContext(world, library, docOf(actor));
  const draft = { ...draftOf(actor.name, requireCharacter(docOf(actor)), itemsOf(actor), context), id: newId() };
  return { ...draft, step: draftGaps(draft, readDraft(draft, context))[0]?.step ?? "review" };
}
