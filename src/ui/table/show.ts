import type { GameActor } from "../../platform/documents.ts";
import type { Window } from "../kit/window.ts";

export async function openSheet(actor: GameActor, tab?: string): Promise<void> {
  const sheet = actor.sheet as unknown as Window | null;
  if (sheet && tab && "primary" in sheet.tabGroups) sheet.tabGroups.primary = tab;
  await sheet?.render({ force: true });
}

export function showSidebar(tab: "chat" | "combat"): void {
  ui.sidebar.expand();
  ui.sidebar.changeTab(tab, "primary");
}

export function showCard(id: string | null): void {
  if (!id) return;
  showSidebar("chat");
  // Opening the tab scrolls the log to its end first.
  requestAnimationFrame(() =>
    ui.chat.element.querySelector(`[data-message-id="${id}"]`)?.scrollIntoView({ block: "nearest" }),
  );
}
