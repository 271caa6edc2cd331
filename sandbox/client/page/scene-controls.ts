import type { Data } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { type Child, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { game } from "../core/state.ts";
import { FixedPanel } from "./fixed-panel.ts";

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

export class SceneControls extends FixedPanel {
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
        allowOptions("a scene control tool", tool, [
          "name",
          "title",
          "icon",
          "order",
          "visible",
          "button",
          "toggle",
          "active",
          "onChange",
        ]);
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
