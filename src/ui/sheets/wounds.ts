import { docOf } from "../../data/read.ts";
import { world } from "../../play/world.ts";
import { woundsOfActor } from "../../rules/engine/actors.ts";
import { enterWounds } from "../../rules/engine/harm/enter.ts";
import { markWound } from "../../rules/engine/harm/harm.ts";
import type { Handlers } from "../kit/controls.ts";
import { promptHarm, promptHealing } from "../prompts/harm.ts";
import { withIndividual } from "../prompts/targets.ts";
import type { DarkSolActorSheet } from "./actor.ts";
import { typedAmount } from "./counts.ts";

/** For any sheet with a track of harm or hit points. */
export const WOUND_HANDLERS: Handlers<DarkSolActorSheet> = {
  markHarm: (sheet, control) => markWound(world, sheet.document.uuid, Number(control.data("value"))),
  hitPoints: ({ document: actor }, control) =>
    enterWounds(world, actor.uuid, woundsOfActor(world, docOf(actor)).track, typedAmount(control)),
  harm: (sheet) => withIndividual(sheet.document, (one) => promptHarm([one])),
  heal: (sheet) => promptHealing([sheet.document]),
};
