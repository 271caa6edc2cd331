import type { Data } from "../../data/objects.ts";
import { type Child, dragSource, dropTarget, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { fromUuid } from "../core/lookup.ts";
import { game } from "../core/state.ts";
import { Macro } from "../document-types/macro.ts";
import { FixedPanel } from "./fixed-panel.ts";

export class Hotbar extends FixedPanel {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar" };

  protected override async _renderHTML(): Promise<Child[]> {
    return [h("menu#action-bar.plain", {}, ...Array.from({ length: 10 }, (_, index) => this.#drawSlot(index + 1)))];
  }

  #drawSlot(slot: number): HTMLElement {
    const key = h("span.key", {}, String(slot % 10));
    const attributes = { "data-slot": slot, ...dropTarget((data) => this.#drop(data, slot)) };
    const macro = game.macros.get(game.user.hotbar[slot]);
    if (!macro) return h("li.slot.open", attributes, key);
    const oncontextmenu = (event: Event): void => {
      event.preventDefault();
      void game.user.assignHotbarMacro(null, slot);
    };
    const use = {
      onclick: (): unknown => macro.execute(),
      oncontextmenu,
      ...dragSource(() => ({ ...macro.toDragData(), slot })),
    };
    const labels = { "data-macro-id": macro.id, "aria-label": macro.name, "data-tooltip-text": macro.name };
    return h(
      "li.slot.full",
      { ...attributes, ...use, ...labels },
      h("img.slot-icon", { src: macro.img, alt: "", draggable: "false" }),
      key,
    );
  }

  /** The sandbox's hotbar has no lock. */
  get locked(): boolean {
    return false;
  }

  async #drop(data: Data, slot: number): Promise<void> {
    if (!Hooks.call("hotbarDrop", this, data, slot) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const source =
      dropped instanceof Macro
        ? game.macros.fromCompendium(dropped)
        : { name: `Display ${dropped.name}`, type: "script", command };
    const macro = dropped instanceof Macro && !dropped.pack ? dropped : await Macro.create(source);
    await game.user.assignHotbarMacro(macro as Macro, slot, { fromSlot: data.slot });
  }
}
