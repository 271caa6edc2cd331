import { type GameActor, renderMessage } from "../../platform/documents.ts";
import type { Maybe } from "./templates.ts";

/** What can make a window out of date: any actor, item or setting; any chat message; any user. */
export type RedrawCause = "world" | "chat" | "users";

export interface LiveWindow {
  readonly document?: unknown;
  readonly redrawsOn: readonly RedrawCause[];
  redrawSoon(): void;
}

export const openWindows = new Set<LiveWindow>();

const timers = new Map<unknown, ReturnType<typeof setTimeout>>();

/** Calls `redraw` once for a burst of changes to one window or card: when `delayMs` has passed with no other. */
export function scheduleRedraw(target: unknown, redraw: () => void, delayMs = 0): void {
  clearTimeout(timers.get(target));
  const timer = setTimeout(() => {
    timers.delete(target);
    redraw();
  }, delayMs);
  timers.set(target, timer);
}

const changeCounts: Record<RedrawCause, number> = { world: 0, chat: 0, users: 0 };

/** Grows with every change of these kinds. A window that is still opening gets no redraw, so it compares this. */
export const countChanges = (causes: readonly RedrawCause[]): number =>
  causes.reduce((count, cause) => count + changeCounts[cause], 0);

/** It skips the sheet of the `changed` document, which Foundry redraws itself. */
export function redrawWindows(cause: RedrawCause, changed?: GameActor): void {
  changeCounts[cause]++;
  for (const window of openWindows) {
    const isOwnSheet = "document" in window && window.document === changed;
    if (window.redrawsOn.includes(cause) && !isOwnSheet) window.redrawSoon();
  }
}

export function redrawCards(...ids: Maybe<string>[]): void {
  for (const id of ids) {
    if (!id) continue;
    scheduleRedraw(id, () => {
      const message = game.messages.get(id);
      if (message?.visible) renderMessage(message);
    });
  }
}
