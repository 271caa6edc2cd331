import { migrateWorld, type MigrationProgress } from "../../data/migrations/run.ts";
import { invalidateLibrary } from "../../library/library.ts";
import { allPacks } from "../../platform/any-document.ts";
import { causeOf } from "../../platform/errors.ts";
import { t } from "../../platform/i18n.ts";
import { notify } from "../kit/notify.ts";
import { templatePart } from "../kit/templates.ts";
import { DarkSolWindow } from "../kit/window.ts";

interface MigrationView {
  failures: { name: string; uuid: string; cause: string }[];
}

class MigrationWindow extends DarkSolWindow {
  static override DEFAULT_OPTIONS = {
    id: "darksol-migration",
    window: { title: "DARKSOL.Migration.title", icon: "fa-solid fa-hourglass-half" },
    position: { top: 60, width: 480, height: "auto" as const },
  };
  static override PARTS = { body: templatePart("migration/window") };

  override readonly redrawsOn = [];
  failures: MigrationView["failures"] = [];

  protected override _prepareContext(): Promise<MigrationView> {
    return Promise.resolve({ failures: this.failures });
  }

  showProgress({ place, done, total }: MigrationProgress): void {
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
    const failures = await migrateWorld((progress) => window.showProgress(progress));
    window.failures = failures.map(({ error, ...document }) => ({ ...document, cause: causeOf(error) }));
    if (!failures.length) notify("info", t("Migration.done"));
  } finally {
    for (const { collection } of allPacks()) invalidateLibrary(collection);
    await (window.failures.length ? window.render({ force: true }) : window.close());
  }
}
