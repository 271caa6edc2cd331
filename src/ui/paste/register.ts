import { t } from "../../platform/i18n.ts";
import { act } from "../kit/act.ts";

export function registerPaste(): void {
  Hooks.on("renderItemDirectory", (_directory, html) => {
    if (!game.user.can("ITEM_CREATE") || html.querySelector(".ds-paste-button")) return;
    const button = document.createElement("button");
    button.type = "button";
    button.className = "ds-paste-button";
    button.innerHTML = '<i class="fa-solid fa-paste" inert></i>';
    button.append(t("Paste.title"));
    button.addEventListener("click", () => void act(async () => (await import("./window.ts")).openPaste()));
    html.querySelector(".header-actions")?.append(button);
  });
}
