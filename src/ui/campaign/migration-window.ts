import { migrateWorld, type Progress } from "../../data/migrations/run.ts";
import { forget } from "../../library/library.ts";
import { allPacks } from "../../platform/any-document.ts";
import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { notify } from "../kit/act.ts";
import { DarkSolAppMixin } from "../kit/window.ts";
import { causeOf } from "./cause.ts";

class MigrationWindow extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "darksol-migration",
    window: { title: "DARKSOL.Migration.title", icon: "fa-solid fa-hourglass-half" },
    position: { top: 60, width: 480, height: "auto" },
  };
  static override PARTS = { body: { template: template("campaign/migration") } };

  failures: { name: string; uuid: string; cause: string }[] = [];

  /** Every document of the world is about to change, and none of them is shown here. */
  override refresh(): void {}

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ failures: this.failures });
  }

  show({ place, done, total }: Progress): void {
    const bar = this.rendered ? this.element.querySelector("progress") : null;
    if (!bar) return;
    Object.assign(bar, { max: total || 1, value: done });
    const text = t("Migration.progress", { place: place || game.world.title, done, total });
    bar.labels[0]?.replaceChildren(text);
  }
}

export async function showMigration(): Promise<void> {
  const window = await new MigrationWindow().render({ force: true });
  try {
    const failures = await migrateWorld((progress) => window.show(progress));
    window.failures = failures.map(({ error, ...document }) => ({ ...document, cause: causeOf(error) }));
    if (!failures.length) notify("info", t("Migration.done"));
  } finally {
    for (const { collection } of allPacks()) forget(collection);
    await (window.failures.length ? window.render({ force: true }) : window.close());
  }
}
