import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { notify } from "../kit/act.ts";
import { type Handlers, DarkSolAppMixin } from "../kit/window.ts";
import { type CheckOutcome, reportOn, selfCheck, verdictOn } from "./check.ts";

class CheckWindow extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "darksol-self-check",
    window: { title: "DARKSOL.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { top: 60, width: 560, height: "auto" },
  };
  static override PARTS = { body: { template: template("campaign/self-check") } };

  #outcomes: CheckOutcome[] = [];
  #step?: { label: string; done: number; total: number };

  /** It shows nothing of the world. */
  override refresh(): void {}

  protected override get handlers(): Handlers<CheckWindow> {
    return { run: (window) => window.#run(), copy: (window) => window.#copy() };
  }

  protected override _prepareContext(): Promise<object> {
    const outcomes = this.#outcomes;
    const failures = outcomes.filter(({ cause }) => cause !== undefined);
    const result = outcomes.length > 0 && { verdict: verdictOn(outcomes), report: reportOn(outcomes), failures };
    return Promise.resolve({ step: this.#step, result });
  }

  async #run(): Promise<void> {
    if (this.#step) return;
    this.#outcomes = [];
    try {
      this.#outcomes = await selfCheck((label, done, total) => {
        this.#step = { label, done, total };
        void this.render();
      });
    } finally {
      this.#step = undefined;
      await this.render({ force: true });
    }
    this.element.querySelector<HTMLElement>("[data-action=copy]")?.focus();
  }

  /** A browser keeps its clipboard from a server that is reached without HTTPS, as many are. */
  async #copy(): Promise<void> {
    const report = this.element.querySelector("textarea");
    try {
      await navigator.clipboard.writeText(report?.value ?? "");
      notify("info", t("SelfCheck.copied"));
    } catch {
      report?.focus();
      report?.select();
      notify("info", t("SelfCheck.selected"));
    }
  }
}

/** One window, so that two checks never run at once, and closing it loses no report. */
let only: CheckWindow | undefined;

export const showSelfCheck = (): Promise<unknown> => (only ??= new CheckWindow()).render({ force: true });
