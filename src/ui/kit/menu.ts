import { type MenuEntry, menuEntry } from "../../platform/generation.ts";
import { FIELDS } from "./typing.ts";

/** An entry of a context menu. It stands for the button that `selector` finds, and is offered only where that is. */
export interface MenuButton {
  selector: string;
  /** The key of a string. Never a user's text, which Foundry might take for HTML. */
  label: string;
  icon: string;
}

/** A row that is shut keeps its buttons in a `<template>`. */
function buttonIn(target: HTMLElement, selector: string): HTMLElement | undefined {
  const stored = target.querySelector<HTMLTemplateElement>(":scope > template")?.content;
  const button = target.querySelector<HTMLElement>(selector) ?? stored?.querySelector<HTMLElement>(selector);
  return button && !button.matches(":disabled, [aria-disabled=true]") ? button : undefined;
}

export function menuEntries(
  buttons: readonly MenuButton[],
  press: (button: HTMLElement, target: HTMLElement) => void,
): MenuEntry[] {
  return buttons.map(({ selector, label, icon }) =>
    menuEntry({
      label: `DARKSOL.${label}`,
      icon: `<i class="fa-solid fa-fw fa-${icon}"></i>`,
      visible: (target) => !!buttonIn(target, selector),
      run: (target) => {
        const button = buttonIn(target, selector);
        if (button) press(button, target);
      },
    }),
  );
}

/** Leaves the browser's own menu, with Paste and the spelling, to the fields in `root`. */
export function spareFields(root: HTMLElement): void {
  const spare = (event: Event): void => {
    if ((event.target as Element).closest(FIELDS)) event.stopPropagation();
  };
  root.addEventListener("contextmenu", spare, true);
}
