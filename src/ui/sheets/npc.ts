import { template } from "../../platform/system.ts";
import type { Handlers } from "../kit/window.ts";
import { ActorSheet } from "./actor.ts";

export class NpcSheet extends ActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ds-npc"], position: { width: 560, height: 680 } };
  static override PARTS = {
    body: { template: template("sheets/npc") },
    notes: { template: template("sheets/npc-notes") },
  };

  #handlers: Handlers<never> = {};

  protected override get handlers(): Handlers<never> {
    return this.#handlers;
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({});
  }

  protected override async partContext(part: string): Promise<object> {
    const { npcContext, HANDLERS } = await import("./npc-parts.ts");
    this.#handlers = HANDLERS;
    return npcContext(this, part);
  }
}
