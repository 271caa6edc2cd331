import { errorText } from "../../platform/errors.ts";
import { Refusal } from "../../util/refusal.ts";

/** Foundry's notifications are HTML, and ours often hold a user's text. */
export function notify(kind: "info" | "warn" | "error", text: string, options?: { permanent: boolean }): void {
  ui.notifications[kind](foundry.utils.escapeHTML(text), { console: false, ...options });
}

/** Runs a task that nothing else waits for, and tells the user if it fails. */
export async function notifyOnError(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    notify(error instanceof Refusal ? "warn" : "error", errorText(error));
  }
}
