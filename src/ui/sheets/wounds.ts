import { actorStateOf } from "../../data/read.ts";
import { update } from "../../platform/documents.ts";
import { hitPointsAt } from "../../play/actors.ts";
import { damageAt, gauge } from "../../rules/harm/hit-points.ts";
import { markSegment } from "../../rules/harm/sol.ts";
import { promptHarm, promptHealing } from "../prompts/harm.ts";
import type { Handlers } from "../kit/window.ts";
import type { ActorSheet } from "./actor.ts";
import { amountIn } from "./sheet.ts";

/** For any sheet with a track of harm or hit points. */
export const WOUND_HANDLERS: Handlers<ActorSheet> = {
  markHarm: ({ document: actor }, control) => {
    const [hp, segment] = [hitPointsAt(actor), Number(control.dataset.value)];
    if (hp) return update(actor, { "system.hp.damage": damageAt(markSegment(gauge(hp), segment), hp.max) });
    return update(actor, { "system.harm.value": markSegment(actorStateOf(actor).sheet.harm.value, segment) });
  },
  hitPoints: ({ document: actor }, control) =>
    update(actor, { "system.hp.damage": (hitPointsAt(actor)?.max ?? 0) - amountIn(control as HTMLInputElement) }),
  harm: (sheet) => promptHarm([sheet.document]),
  heal: (sheet) => promptHealing([sheet.document]),
};
