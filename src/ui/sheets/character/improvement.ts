import { houseRules } from "../../../platform/settings.ts";
import { world } from "../../../play/world.ts";
import { hasStoppedImproving, mayImprove } from "../../../rules/advancement/improvements.ts";
import { applyCard } from "../../../rules/engine/cards/edit.ts";
import { undoImprovement, unsavedImprovement } from "../../../rules/engine/characters/improve.ts";
import { openCreation } from "../../creation/register.ts";
import { dataOf } from "../../kit/act.ts";
import type { Reading, SheetPart } from "./tab.ts";

export function isReadyToImprove({ character, sheet }: Reading): boolean {
  const stopped = character.status !== "play" || hasStoppedImproving(character, houseRules());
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
      await undoImprovement(world, sheet.document.uuid, dataOf(control, "key"));
    },
    saveImprovement: async (sheet) => {
      const id = unsavedImprovement(world, sheet.document.uuid);
      if (id) await applyCard(world, id);
    },
  },
};
