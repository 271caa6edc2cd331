import { world } from "../../../play/world.ts";
import { hasWord, sameWord } from "../../../rules/content/situation.ts";
import { editCharacter } from "../../../rules/engine/actors.ts";
import { factsOf } from "../../../rules/rolls/questions.ts";
import { promptHold } from "../../prompts/hold.ts";
import { promptModifier, removeModifier } from "../../prompts/modifier.ts";
import { type EffectChipView, effectChipViews } from "../../views/active-effects.ts";
import { type ChipsView, chipsView } from "../../views/chips.ts";
import { EFFECT_HANDLERS } from "../active-effects.ts";
import type { SheetPart } from "./part.ts";

/** Hold, modifiers, Active Effects, and the facts of the story that matter to this character. */
export const CHIPS: SheetPart<ChipsView & { effectChips: EffectChipView[]; facts: { fact: string; on: boolean }[] }> = {
  view: ({ actor, character, known, library }) => ({
    ...chipsView(character, library),
    effectChips: effectChipViews(actor),
    facts: factsOf(known).map((fact) => ({ fact, on: hasWord(character.facts, fact) })),
  }),
  handlers: {
    ...EFFECT_HANDLERS,
    hold: (sheet, control) => promptHold(sheet.document, control.data("key")),
    addModifier: (sheet) => promptModifier([sheet.document]),
    removeModifier: (sheet, control) => removeModifier(sheet.document, control.data("key")),
    fact: (sheet, control) =>
      editCharacter(world, sheet.document.uuid, (character) => {
        const fact = control.data("value");
        const others = character.facts.filter((known) => !sameWord(known, fact));
        character.facts = control.pressed ? others : [...others, fact];
      }),
  },
};
