import type { Data } from "../../data/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { fromUuid } from "../documents/lookup.ts";
import { Macro } from "../documents/macro.ts";
import { type Child, dragging, dropping, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { game, watchWorld } from "../state.ts";
import { showChildren } from "./panel.ts";
import { promptCharacter } from "./prompts.ts";

/** A fixed part of the page, redrawn when what it shows has changed. */
export class Furniture extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "aside", window: { frame: false, positioned: false } };

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    const fresh = h("div", {}, ...(result as Child[]));
    if (fresh.innerHTML !== content.innerHTML) showChildren([...fresh.childNodes], content);
  }

  protected override async _onFirstRender(): Promise<void> {
    watchWorld(() => void this.render());
  }
}

export class Hotbar extends Furniture {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar" };

  protected override async _renderHTML(): Promise<Child[]> {
    return [h("menu#action-bar.plain", {}, ...Array.from({ length: 10 }, (_, index) => this.#drawSlot(index + 1)))];
  }

  #drawSlot(slot: number): HTMLElement {
    const key = h("span.key", {}, String(slot % 10));
    const attributes = { "data-slot": slot, ...dropping((data) => this.#drop(data, slot)) };
    const macro = game.macros.get(game.user.hotbar[slot]);
    if (!macro) return h("li.slot.open", attributes, key);
    const oncontextmenu = (event: Event): void => {
      event.preventDefault();
      void game.user.assignHotbarMacro(null, slot);
    };
    const use = {
      onclick: (): unknown => macro.execute(),
      oncontextmenu,
      ...dragging(() => ({ ...macro.toDragData(), slot })),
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

export class Players extends Furniture {
  static override DEFAULT_OPTIONS: Data = { id: "players" };

  protected override async _renderHTML(): Promise<Child[]> {
    const rows = game.users
      .filter(({ active }) => active)
      .map(({ id, name, color, isGM, isSelf, character }) => {
        const label = `${name}${isGM ? " [GM]" : character ? ` [${character.name}]` : ""}`;
        const own = isSelf
          ? { class: "self", onclick: promptCharacter, "data-tooltip-text": "Choose your character" }
          : {};
        return h(
          "li.player",
          { "data-user-id": id, style: `--player-color: ${color}`, ...own },
          h("span.player-name", {}, label),
        );
      });
    return [h("ol.players-list.plain", {}, ...rows)];
  }
}

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

export class SceneControls extends Furniture {
  static override DEFAULT_OPTIONS: Data = { id: "scene-controls" };
  readonly controls: Record<string, { name: string; tools: Record<string, Tool> }> = {
    tokens: { name: "tokens", tools: {} },
  };

  protected override async _preFirstRender(): Promise<void> {
    Hooks.callAll("getSceneControlButtons", this.controls);
  }

  protected override async _renderHTML(): Promise<Child[]> {
    const tools = Object.values(this.controls).flatMap((control) => Object.values(control.tools));
    const buttons = tools
      .filter(({ visible }) => visible !== false)
      .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
      .map((tool) => {
        const label = game.i18n.localize(tool.title);
        const onclick = (event: Event): void => {
          if (!tool.onChange) throw new Error(`The scene control tool "${tool.name}" has no onChange.`);
          tool.onChange(event, tool.toggle ? (tool.active = !tool.active) : true);
        };
        const labels = { "aria-label": label, "data-tooltip-text": label, "data-tool": tool.name };
        return h(
          "li",
          {},
          h("button.control.ui-control.tool.icon", { type: "button", class: tool.icon, onclick, ...labels }),
        );
      });
    return [h("menu#scene-controls-tools.plain", {}, ...buttons)];
  }
}
