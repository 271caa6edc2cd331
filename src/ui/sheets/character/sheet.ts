import { characterOf, docOf, itemStateOf } from "../../../data/read.ts";
import { loadLibrary } from "../../../library/library.ts";
import type { GameItem } from "../../../platform/documents.ts";
import { template } from "../../../platform/system.ts";
import { world } from "../../../play/world.ts";
import { CARRIED, type ItemType, ofType } from "../../../rules/content/items.ts";
import { repertoireOf, requireCharacter } from "../../../rules/engine/actors.ts";
import { give } from "../../../rules/engine/characters/gear.ts";
import { Refusal } from "../../../util/refusal.ts";
import type { Handlers, PartOptions } from "../../kit/window.ts";
import { ActorSheet } from "../actor.ts";
import type { Reading } from "./tab.ts";

const TOP = ["header", "guide", "chips", "nav"];
const TABS = ["moves", "gear", "hx", "following", "improvement", "notes"];

/** Putting back a scroll position makes the browser lay out the page, so only the parts that scroll ask for it. */
const describe = (id: string): (typeof ActorSheet.PARTS)[string] => ({
  template: template(`sheets/character/${id}`),
  scrollable: TABS.includes(id) ? [""] : [],
});

/** What its parts show and do is loaded when the first one is opened. */
export class CharacterSheet extends ActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ds-character"], position: { width: 780, height: 840 } };
  static override PARTS = Object.fromEntries([...TOP, ...TABS].map((id) => [id, describe(id)]));

  override tabGroups = { primary: "moves" };
  #handlers: Handlers<never> = {};

  protected override get accepts(): readonly ItemType[] {
    return ["race", "theme", "move", "job", ...CARRIED];
  }

  protected override get handlers(): Handlers<never> {
    return this.#handlers;
  }

  #tab(id: string): HTMLElement | null {
    return this.element.querySelector(`.tab[data-application-part="${id}"]`);
  }

  /** A redraw empties the tabs that are out of sight, so that none is ever stale. Each is drawn when it is shown. */
  protected override _configureRenderOptions(options: PartOptions): void {
    super._configureRenderOptions(options);
    if (!this.rendered) return;
    const unseen = options.parts.filter(
      (id) => id !== this.tabGroups.primary && this.#tab(id)?.matches(":not(.active)"),
    );
    for (const id of unseen) this.#tab(id)?.replaceChildren();
    options.parts = options.parts.filter((id) => !unseen.includes(id));
  }

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    if (!this.#tab(tab)?.hasChildNodes()) void this.render({ parts: [tab] });
  }

  protected override async _prepareContext(): Promise<Reading> {
    const [actor, library] = [this.document, await loadLibrary()];
    return {
      sheet: this,
      actor,
      library,
      character: requireCharacter(docOf(actor)),
      known: repertoireOf(world, docOf(actor), library),
    };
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
    const [carried] = item ? ofType([itemStateOf(item)], ...CARRIED) : [];
    if (carried && item?.actor?.isOwner && !item.pack && characterOf(item.actor)) {
      await give(world, item.actor.uuid, this.document.uuid, {
        items: [{ item: carried, quantity: carried.quantity }],
        barter: 0,
      });
      return;
    }
    const { common } = await loadLibrary();
    const added = items.filter(({ uuid }) => !common.some((move) => move.uuid === uuid));
    if (!added.length) throw new Refusal("commonMove");
    await super.receive(added);
  }
}
