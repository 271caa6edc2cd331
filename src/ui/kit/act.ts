import { explain } from "../../platform/i18n.ts";
import { Refusal } from "../../util/refusal.ts";

/** Notifications are HTML, and ours often hold a user's text. */
export function notify(kind: "info" | "warn" | "error", text: string): void {
  ui.notifications[kind](foundry.utils.escapeHTML(text), { console: false });
}

/** Runs what a click asked for, and says why if it cannot be done. */
export async function act(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    notify(error instanceof Refusal ? "warn" : "error", explain(error));
  }
}

/** The second click of a double click does nothing, except on a control marked as a stepper. */
export const isEcho = (event: Event, control: HTMLElement): boolean =>
  (event as MouseEvent).detail > 1 && !("stepper" in control.dataset);

/** The nearest value of a data attribute, on the control or around it. */
export function dataOf(control: Element, name: string): string {
  const attribute = `data-${name}`;
  return control.closest(`[${attribute}]`)?.getAttribute(attribute) ?? "";
}

/** What was typed, as a number if it is one. Anything else is passed on, so that the refusal can quote it. */
export function typedNumber(text: string): number | string {
  const value = Number(text.trim().replace("−", "-"));
  return text.trim() && Number.isFinite(value) ? value : text;
}
