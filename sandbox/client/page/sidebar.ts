import type { Data } from "../../data/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { ui } from "../core/state.ts";
import { replaceChildren } from "./content.ts";

export const SIDEBAR_TABS: Record<string, [label: string, icon: string]> = {
  chat: ["Chat", "comments"],
  combat: ["Encounters", "shield-halved"],
  actors: ["Actors", "user"],
  items: ["Items", "suitcase"],
  journal: ["Journal", "book-open"],
  tables: ["Tables", "table-list"],
  macros: ["Macros", "code"],
  compendium: ["Compendiums", "book-atlas"],
  settings: ["Settings", "gears"],
};

export class Sidebar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false, positioned: false } };
  override tabGroups: Record<string, string | null> = { primary: "chat" };

  /** The sandbox's sidebar does not collapse. */
  readonly expanded = true;

  expand(): void {}

  override changeTab(tab: string, group: string, options?: { force?: boolean }): void {
    super.changeTab(tab, group, options);
    if (tab === "chat") void ui.chat.scrollBottom();
    Hooks.callAll("changeSidebarTab", Reflect.get(ui, tab));
  }

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const buttons = Object.entries(SIDEBAR_TABS).map(([tab, [label, icon]]) => {
      const link = {
        "data-action": "tab",
        "data-group": "primary",
        "data-tab": tab,
        class: tab === "chat" && "active",
      };
      return h(`button.ui-control.icon.fa-solid.fa-${icon}`, {
        type: "button",
        "aria-label": label,
        "data-tooltip-text": label,
        ...link,
      });
    });
    const panels = Object.keys(SIDEBAR_TABS).map((id) => h("template", { id }));
    return [
      h("nav#sidebar-tabs.tabs", { "aria-label": "Sidebar" }, ...buttons),
      h("div#sidebar-content", {}, ...panels),
    ];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    if (!content.children.length) replaceChildren(result, content);
  }
}
