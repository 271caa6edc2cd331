import { belongingOf, characterOf } from "../../../data/read.ts";
import { library } from "../../../library/shelves.ts";
import type { GameItem } from "../../../platform/documents.ts";
import { template } from "../../../platform/system.ts";
import { repertoire, requireCharacter } from "../../../play/actors.ts";
import { CARRIED, type ItemType, ofType } from "../../../rules/actors/belonging.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Handlers } from "../../window.ts";
import { ActorSheet } from "../actor.ts";
import type { Reading } from "./tab.ts";

const PART_IDS = ["header", "guide", "chips", "nav", "moves", "gear", "hx", "following", "improvement", "notes"];

/** What its parts show and do is loaded when the first one is opened. */
export class CharacterSheet extends ActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ds-character"], position: { width: 780, height: 840 } };
  static override PARTS = Object.fromEntries(
    PART_IDS.map((id) => [id, { template: template(`sheets/character/${id}`), scrollable: [""] }]),
  );

  override tabGroups = { primary: "moves" };
  #handlers: Handlers<never> = {};

  protected override get accepts(): readonly ItemType[] {
    return ["race", "theme", "move", "job", ...CARRIED];
  }

  protected override get handlers(): Handlers<never> {
    return this.#handlers;
  }

  protected override async _prepareContext(): Promise<Reading> {
    const [actor, shelves] = [this.document, await library()];
    return { sheet: this, actor, shelves, character: requireCharacter(actor), known: repertoire(actor, shelves) };
  }

  protected override async partContext(id: string, reading: Reading): Promise<object> {
    const { PARTS, HANDLERS } = await import("./parts.ts");
    this.#handlers = HANDLERS;
    const own = await PARTS.find((part) => part.id === id)?.context(reading);
    return { character: reading.character, active: id === this.tabGroups.primary, ...own };
  }

  /** Gear dragged over from another character's sheet is handed over, and not copied. */
  protected override async receive(items: GameItem[]): Promise<void> {
    const [item] = items;
    const [carried] = item ? ofType([belongingOf(item)], ...CARRIED) : [];
    if (carried && item?.actor?.isOwner && !item.pack && characterOf(item.actor)) {
      const { give } = await import("../../../play/gear.ts");
      await give(item.actor, this.document, { items: [{ item: carried, quantity: carried.quantity }], barter: 0 });
      return;
    }
    const { common } = await library();
    const added = items.filter(({ uuid }) => !common.some((move) => move.uuid === uuid));
    if (!added.length) throw new Refusal("commonMove");
    await super.receive(added);
  }
}
