import type { GameActor } from "../../platform/documents.ts";
import { template } from "../../platform/system.ts";
import type { ItemType } from "../../rules/content/items.ts";
import { act } from "../kit/act.ts";
import { ActorSheet } from "../sheets/actor.ts";
import type { Handlers } from "../kit/window.ts";

type Page = typeof import("./threat.ts");

/** Its workings are fetched when it is first opened. */
export class ThreatSheet extends ActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ds-threat"], position: { width: 640, height: 760 } };
  static override PARTS = {
    body: { template: template("table/threat") },
    notes: { template: template("sheets/npc-notes") },
  };

  #page: Page | undefined;

  protected override get accepts(): readonly ItemType[] {
    return [];
  }

  protected override get handlers(): Handlers<never> {
    return this.#page?.THREAT_HANDLERS ?? {};
  }

  protected override async _prepareContext(): Promise<object> {
    this.#page = await import("./threat.ts");
    return {};
  }

  protected override partContext(part: string): object | Promise<object> {
    return this.#page?.threatContext(this, part) ?? {};
  }

  protected override _onDropActor(_event: DragEvent, actor: GameActor): Promise<unknown> {
    return act(() => this.#page?.addToCast(this.document, actor));
  }
}
