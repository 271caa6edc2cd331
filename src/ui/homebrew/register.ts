import { t } from "../../platform/i18n.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import { act } from "../kit/act.ts";
import { registerMenu, registerSheet } from "../register.ts";
import { DarkSolItemSheet } from "../sheets/item.ts";

export const openBrowser = async (): Promise<void> => (await import("./browser.ts")).openBrowser();

function addBrowserButton(_directory: unknown, element: HTMLElement): void {
  if (element.querySelector(".ds-browse")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "ds-browse" });
  button.innerHTML = '<i class="fa-solid fa-magnifying-glass" aria-hidden="true"></i>';
  button.append(t("Browser.title"));
  button.addEventListener("click", () => void act(openBrowser));
  element.querySelector(".header-actions")?.append(button);
}

export function registerHomebrew(): void {
  registerSheet(Item, DarkSolItemSheet, Object.keys(ITEM_FIELDS), "item");
  registerMenu("commonMoves", "fa-solid fa-list-check", async () =>
    (await import("./common-moves.ts")).openCommonMoves(),
  );
  Hooks.on("renderItemDirectory", addBrowserButton);
  Hooks.on("renderCompendiumDirectory", addBrowserButton);
}
