import { needsMigration } from "../../data/migrations/due.ts";
import { awaitsMigration, FORMAT, isFromNewerRelease } from "../../data/migrations/format.ts";
import { t } from "../../platform/i18n.ts";
import { getSetting, setSetting } from "../../platform/settings.ts";
import { watchRenewalUndo } from "../../play/content/renewal-undo.ts";
import type * as Renewal from "../editor/renewal.ts";
import { notify, notifyOnError } from "../kit/notify.ts";
import { addSettingsButton } from "../kit/sidebar.ts";
import { guardFormat } from "./guard.ts";

let hasStarted = false;

const renewal = (): Promise<typeof Renewal> => import("../editor/renewal.ts");

/** Runs once for each page, as soon as its user is the active GM. That may be when another GM leaves halfway. */
async function migrateIfActiveGm(): Promise<void> {
  if (hasStarted || !game.user.isActiveGM) return;
  hasStarted = true;
  if (!getSetting("format")) await setSetting("format", FORMAT);
  const isUpgrade = awaitsMigration();
  if (needsMigration()) await (await import("./window.ts")).showMigration();
  if (isUpgrade) await (await renewal()).offerRenewal();
}

function checkFormat(): void {
  if (isFromNewerRelease())
    return notify("error", t("Migration.newer", { version: game.system.version }), { permanent: true });
  void notifyOnError(migrateIfActiveGm);
  Hooks.on("userConnected", () => void notifyOnError(migrateIfActiveGm));
}

export function registerMigration(): void {
  guardFormat();
  watchRenewalUndo(notifyOnError);
  addSettingsButton("renewal", "arrows-rotate", async () => (await renewal()).openRenewal());
  Hooks.once("ready", checkFormat);
}
