import type { Data } from "../../data/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { ui } from "../core/state.ts";
import { replaceChildren } from "./content.ts";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  override get id(): string {
    return this.tabName;
  }

  get active(): boolean {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }

  get isPopout(): boolean {
    return false;
  }

  get popout(): undefined {
    return undefined;
  }

  activate(): void {
    ui.sidebar.changeTab(this.tabName, "primary");
  }

  protected override async _renderFrame(options: Data): Promise<HTMLElement> {
    const element = await super._renderFrame(options);
    element.classList.add(`${this.tabName}-sidebar`);
    element.classList.toggle("active", this.active);
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    return element;
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceChildren(result, content);
  }
}
