import { t } from "../../platform/i18n.ts";
import { act } from "../kit/act.ts";

const DIRECTORIES = ["Item", "Actor", "RollTable", "Journal", "Compendium"];

function button(label: string, icon: string, open: () => Promise<unknown>): HTMLElement {
  const control = Object.assign(document.createElement("button"), { type: "button" });
  control.append(
    Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, ariaHidden: "true" }),
    t(label),
  );
  control.addEventListener("click", () => void act(open));
  return control;
}

/** Puts Export and Import at the foot of the GM's directories. */
export function registerSharing(): void {
  for (const directory of DIRECTORIES) {
    Hooks.on(`render${directory}Directory` as "renderApplicationV2", (_app, element) => {
      if (!game.user.isGM || element.querySelector(".ds-share")) return;
      const row = Object.assign(document.createElement("div"), { className: "ds-share" });
      row.append(
        button("Sharing.export", "fa-file-export", async () => (await import("./export.ts")).openExport(directory)),
        button("Sharing.import", "fa-file-import", async () => (await import("./import.ts")).openImport()),
      );
      (element.querySelector(".directory-footer") ?? element).append(row);
    });
  }
}
