import { hasWork } from "../../data/migrations/due.ts";
import { FORMAT, isFromNewerRelease, MIGRATION, WORLD_FORMAT } from "../../data/migrations/format.ts";
import { t } from "../../platform/i18n.ts";
import { act } from "../kit/act.ts";
import { registerMenu } from "../register.ts";
import { guardFormat } from "./guard.ts";

let tookCharge = false;

/** Once for each page, as soon as its user is the active GM, which may be when another leaves halfway. */
async function bringUpToDate(): Promise<void> {
  if (tookCharge || !game.user.isActiveGM) return;
  tookCharge = true;
  if (!WORLD_FORMAT.get()) await WORLD_FORMAT.set(FORMAT);
  if (hasWork()) await (await import("./migration-window.ts")).showMigration();
}

function checkFormat(): void {
  if (isFromNewerRelease()) {
    const text = t("Migration.newer", { version: game.system.version });
    ui.notifications.error(foundry.utils.escapeHTML(text), { permanent: true, console: false });
    return;
  }
  void act(bringUpToDate);
  Hooks.on("userConnected", () => void act(bringUpToDate));
}

export function registerCampaign(): void {
  WORLD_FORMAT.register();
  MIGRATION.register();
  guardFormat();
  registerMenu("selfCheck", "fa-solid fa-stethoscope", async () => (await import("./check-window.ts")).showSelfCheck());
  Hooks.once("ready", checkFormat);
}
