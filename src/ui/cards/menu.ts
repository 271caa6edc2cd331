import { menuEntries, type MenuButton } from "../kit/menu.ts";

const footer = (action: string, label: string, icon: string): MenuButton => ({
  selector: `.ds-card-footer > [data-action=${action}]`,
  label,
  icon,
});

const BUTTONS = [
  footer("accept", "Harm.acceptOne", "heart-crack"),
  footer("apply", "Card.apply", "check"),
  footer("help", "Card.help", "handshake-angle"),
  footer("interfere", "Card.interfere", "hand"),
  footer("aim", "Card.aim", "crosshairs"),
  footer("modify", "Card.modify", "plus-minus"),
  footer("undo", "Card.undo", "rotate-left"),
];

/** Adds the buttons at the foot of a card to Foundry's menu for its message. */
export function registerCardMenu(): void {
  Hooks.on("getChatMessageContextOptions", (_log, entries) => {
    // A card listens on its own element, so this works even if a redraw has replaced it while the menu was open.
    entries.unshift(...menuEntries(BUTTONS, (button) => button.click()));
  });
}
