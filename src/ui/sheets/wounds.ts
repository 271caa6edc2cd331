import { world } from "../../play/world.ts";
import { markWound, setWounds } from "../../rules/engine/harm/harm.ts";
import type { Handlers } from "../kit/controls.ts";
import { promptHarm, promptHealing } from "../prompts/harm.ts";
import type { DarkSolActorSheet } from "./actor.ts";

/** For any sheet with a track of harm or hit points. */
export const WOUND_HANDLERS: Handlers<DarkSolActorSheet> = {
  markHarm: (sheet, control) => markWound(world, sheet.document.uuid, Number(control.data("value"))),
  hitPoints: (sheet, control) => setWounds(world, sheet.document.uuid, ({ track }) => track.shown(control.amount)),
  harm: (sheet) => promptHarm([sheet.document]),
  heal: (sheet) => promptHealing([sheet.document]),
};
