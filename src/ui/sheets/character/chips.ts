import { editSystem } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import type { Character } from "../../../rules/actors/character.ts";
import { hasWord, sameWord } from "../../../rules/content/situation.ts";
import { factsOf } from "../../../rules/rolls/questions.ts";
import { dataOf } from "../../kit/act.ts";
import { promptHold } from "../../prompts/hold.ts";
import { promptModifier } from "../../prompts/modifier.ts";
import { modifierScope, modifierSize, poolName } from "../../views/words.ts";
import type { Reading, SheetPart } from "./tab.ts";

export function chipsView({ character, known, library }: Pick<Reading, "character" | "known" | "library">): object {
  const moveName = (slug: string): string => library.findMove(slug)?.name ?? slug;
  return {
    pools: Object.entries(character.hold).map(([id, pool]) => ({
      id,
      amount: t(pool.holder === "gm" ? "Hold.gmChip" : "Hold.chip", {
        amount: pool.forward ? `${pool.amount}+${pool.forward}` : pool.amount,
      }),
      name: poolName(pool),
    })),
    modifiers: Object.entries(character.modifiers).map(([id, modifier]) => ({
      id,
      amount: modifierSize(modifier),
      name: modifierScope(modifier, moveName),
    })),
    facts: factsOf(known).map((fact) => ({ fact, on: hasWord(character.facts, fact) })),
  };
}

/** Hold, modifiers, and the facts of the story that matter to this character. */
export const CHIPS: SheetPart = {
  id: "chips",
  context: chipsView,
  handlers: {
    hold: (sheet, control) => promptHold(sheet.document, dataOf(control, "key")),
    addModifier: (sheet) => promptModifier([sheet.document]),
    removeModifier: (sheet, control) =>
      editSystem<Character>(sheet.document, ({ modifiers }) => {
        delete modifiers[dataOf(control, "key")];
      }),
    fact: (sheet, control) =>
      editSystem<Character>(sheet.document, (character) => {
        const fact = dataOf(control, "value");
        const others = character.facts.filter((known) => !sameWord(known, fact));
        character.facts = control.ariaPressed === "true" ? others : [...others, fact];
      }),
  },
};
