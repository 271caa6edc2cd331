import { houseRules } from "../../../platform/settings.ts";
import { applyCard } from "../../../play/cards/cards.ts";
import { mayImprove } from "../../../rules/house.ts";
import { dataOf } from "../../kit/act.ts";
import { openCreation } from "../../creation/register.ts";
import type { Reading, SheetPart } from "./tab.ts";

export function isReadyToImprove({ character, sheet }: Reading): boolean {
  const stopped = character.status !== "play" || (character.mentor && houseRules().wounds === "hp");
  return sheet.isEditable && !stopped && mayImprove(character, houseRules());
}

export const IMPROVEMENT: SheetPart = {
  id: "improvement",
  beckons: isReadyToImprove,
  context: async (reading) =>
    (await import("../../creation/improve-view.ts")).improvementView(reading, isReadyToImprove(reading)),
  handlers: {
    improve: async (sheet, control) => {
      const key = dataOf(control, "key");
      const taken = await (await import("../../creation/improve-window.ts")).takeImprovement(sheet.document, key);
      if (taken === "secondCharacter") await openCreation();
    },
    undoImprovement: async (sheet, control) => {
      const id = dataOf(control, "key");
      await (await import("../../../play/characters/improve.ts")).undoImprovement(sheet.document, id);
    },
    saveImprovement: async (sheet) => {
      const message = (await import("../../../play/characters/improve.ts")).unsavedImprovement(sheet.document);
      if (message) await applyCard(message);
    },
  },
};
