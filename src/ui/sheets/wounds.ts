import { world } from "../../play/world.ts";
import { markWound, setWounds } from "../../rules/engine/harm/harm.ts";
import type { Handlers } from "../kit/window.ts";
import { promptHarm, promptHealing } from "../prompts/harm.ts";
import type { ActorSheet } from "./actor.ts";
import { amountIn } from "./sheet.ts";

/** For any sheet with a track of harm or hit points. */
export const WOUND_HANDLERS: Handlers<ActorSheet> = {
  markHarm: (sheet, control) => markWound(world, sheet.document.uuid, Number(control.dataset.value)),
  hitPoints: (sheet, control) =>
    setWounds(world, sheet.document.uuid, ({ track }) => track.shown(amountIn(control as HTMLInputElement))),
  harm: (sheet) => promptHarm([sheet.document]),
  heal: (sheet) => promptHealing([sheet.document]),
};
