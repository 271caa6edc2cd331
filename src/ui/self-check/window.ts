import { t } from "../../platform/i18n.ts";
import { notify } from "../kit/notify.ts";
import { type Maybe, templatePart } from "../kit/templates.ts";
import { DarkSolWindow } from "../kit/window.ts";
import { type CheckOutcome, reportOn, selfCheck, verdictOn } from "./run.ts";

interface SelfCheckView {
  /** The step that is running. */
  step?: { label: string; done: number; total: number };
  result: Maybe<{ verdict: string; report: string; failures: CheckOutcome[] }>;
}

class SelfCheckWindow extends DarkSolWindow {
  static override DEFAULT_OPTIONS = {
    id: "darksol-self-check",
    window: { title: "DARKSOL.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { top: 60, width: 560, height: "auto" as const },
  };
  static override PARTS = { body: templatePart("self-check/window") };

  override readonly redrawsOn = [];
  protected override readonly handlers = { run: () => this.#run(), copy: () => this.#copy() };
  #outcomes: CheckOutcome[] = [];
  #step: SelfCheckView["step"];

  protected override _prepareContext(): Promise<SelfCheckView> {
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

  /** Browsers deny the clipboard to pages without HTTPS, as many servers are. The report is then selected instead. */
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
const checkWindow = new SelfCheckWindow();

export const openSelfCheck = (): Promise<unknown> => checkWindow.render({ force: true });
