import { t } from "../../platform/i18n.ts";
import { icon, template } from "../../platform/system.ts";
import { DarkSolAppMixin } from "../kit/window.ts";

const [WIDTH, CLEARANCE] = [330, 540];

class Greeting extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = { id: "darksol-greeting", window: { title: "DARKSOL.Greeting.title" } };
  static override PARTS = { greeting: { template: template("table/greeting") } };

  override refresh(): void {}

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ name: t("Greeting.heading"), img: icon("sun") });
  }
}

/** It keeps to a corner, so that its other buttons are still to hand after the first has opened a window. */
export async function greet(): Promise<void> {
  const position = { left: 16, top: Math.max(0, innerHeight - CLEARANCE), width: WIDTH, height: "auto" };
  await new Greeting({ position }).render({ force: true });
}
