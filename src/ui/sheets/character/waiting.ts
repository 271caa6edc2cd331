import { loadLibrary } from "../../../library/library.ts";
import { isEqual } from "../../../util/paths.ts";
import { notifyOnError } from "../../kit/notify.ts";
import { type LiveWindow, openWindows, scheduleRedraw } from "../../kit/redraw.ts";
import { WAITING_HANDLERS, type WaitingView, waitingView } from "../../waiting/list.ts";
import type { DarkSolActorSheet } from "../actor.ts";
import type { CharacterContext, SheetPart } from "./part.ts";

/** Long enough for a roll to finish its writes, so that the list is worked out once and shows nothing half done. */
const DELAY_MS = 150;

/**
 * Keeps one open sheet's list. The list follows the chat, which the rest of the sheet does not, so it is worked out
 * apart from the sheet's redraws, and is drawn only when it has changed.
 */
class Watcher implements LiveWindow {
  readonly redrawsOn = ["world", "chat"] as const;

  constructor(
    readonly sheet: DarkSolActorSheet,
    public view: WaitingView,
  ) {}

  redrawSoon(): void {
    scheduleRedraw(this, () => void notifyOnError(() => this.#redraw()), DELAY_MS);
  }

  async #redraw(): Promise<void> {
    const library = await loadLibrary();
    if (!openWindows.has(this)) return;
    const was = this.view;
    this.view = waitingView(library, this.sheet.document.uuid);
    if (!isEqual(was, this.view)) await this.sheet.render({ parts: ["nav", "waiting"] });
  }
}

const watchers = new WeakMap<DarkSolActorSheet, Watcher>();

const hasList = ({ actor }: CharacterContext): boolean => actor.isOwner && !actor.pack;

function listOf(context: CharacterContext): WaitingView | undefined {
  const { sheet, actor, library } = context;
  if (!hasList(context)) return undefined;
  const watcher = watchers.get(sheet) ?? new Watcher(sheet, waitingView(library, actor.uuid));
  watchers.set(sheet, watcher);
  openWindows.add(watcher);
  return watcher.view;
}

/** Call when the sheet closes. */
export function stopWatching(sheet: DarkSolActorSheet): void {
  const watcher = watchers.get(sheet);
  if (watcher) openWindows.delete(watcher);
  watchers.delete(sheet);
}

/** All that cards ask of this character, or offer them. */
export const WAITING: SheetPart<{ waiting: WaitingView | undefined }> = {
  view: (context) => ({ waiting: listOf(context) }),
  shown: hasList,
  marked: (context) => !!listOf(context)?.rows.length,
  handlers: WAITING_HANDLERS,
};
