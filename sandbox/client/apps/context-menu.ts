import { generation } from "../../data/generation.ts";
import type { Data } from "../../data/objects.ts";
import { allowOptions, notImplemented, strictInstances } from "../../data/strict.ts";
import { closest, h } from "../core/dom.ts";
import { game } from "../core/state.ts";

type Condition = boolean | null | ((target: HTMLElement) => unknown);

export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

const KEYS = { 13: ["icon", "name", "condition", "callback"], 14: ["icon", "label", "visible", "onClick"] };

/** One of Foundry's own entries, as the generation in play spells it. */
export function coreEntry(
  label: string,
  icon: string,
  visible: Condition,
  run: (target: HTMLElement) => unknown,
): MenuEntry {
  return generation() === 13
    ? { name: label, icon: `<i class="fa-solid fa-${icon}"></i>`, condition: visible, callback: run }
    : { label, icon: `fa-solid fa-${icon}`, visible, onClick: (_event, target) => run(target) };
}

let open: { menu: HTMLElement; target: HTMLElement } | undefined;

function closeContextMenu(): void {
  open?.menu.remove();
  open?.target.classList.remove("context");
  open = undefined;
}

/** Escape closes the menu, and not the windows behind it. */
function onKey(event: KeyboardEvent): void {
  if (event.key !== "Escape" || !open?.menu.isConnected) return;
  event.preventDefault();
  closeContextMenu();
}

function isShown(entry: MenuEntry, target: HTMLElement): boolean {
  allowOptions("a context menu's entry", entry, generation() === 13 ? KEYS[13] : KEYS[14]);
  const { condition = true, visible = condition } = entry;
  return Boolean(typeof visible === "function" ? visible(target) : visible);
}

function drawEntry(entry: MenuEntry, target: HTMLElement): HTMLElement {
  const { icon = "", name = "", label = name } = entry;
  const onclick = (event: MouseEvent): void => {
    event.stopPropagation();
    closeContextMenu();
    entry.callback?.(target);
    entry.onClick?.(event, target);
  };
  const item = h("li.context-item", { onclick });
  // Only 14 takes an icon as a list of classes.
  if (generation() === 13 || icon.startsWith("<")) item.innerHTML = icon;
  else if (icon) item.append(h("i", { class: icon }));
  item.append(h("span", {}, game.i18n.localize(label)));
  return item;
}

/** A menu that is not `fixed` is put inside its target, so a target that hides its overflow hides the menu. */
export class ContextMenu {
  readonly fixed: boolean;

  constructor(
    container: HTMLElement,
    readonly selector: string,
    public menuItems: MenuEntry[],
    options: Data = {},
  ) {
    allowOptions("ContextMenu", options, ["jQuery", "fixed"]);
    if (options.jQuery !== false) throw notImplemented("A ContextMenu without `jQuery: false`");
    this.fixed = Boolean(options.fixed);
    container.addEventListener("contextmenu", (event) => this._onActivate(event));
  }

  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  protected _onActivate(event: MouseEvent): void {
    const target = closest(event, this.selector);
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    closeContextMenu();
    const items = this.menuItems.filter((entry) => isShown(entry, target)).map((entry) => drawEntry(entry, target));
    if (!items.length) return;
    const menu = h("nav#context-menu", {}, h("menu.context-items", {}, ...items));
    open = { menu, target };
    document.addEventListener("click", closeContextMenu);
    document.addEventListener("keydown", onKey, true);
    target.classList.add("context");
    if (this.fixed) this._setFixedPosition(menu, event);
    else this._injectMenu(menu, target);
  }

  protected _injectMenu(menu: HTMLElement, target: HTMLElement): void {
    target.style.position = "relative";
    target.append(menu);
    const { top, bottom } = target.getBoundingClientRect();
    const upwards = top > menu.offsetHeight && top > innerHeight - bottom;
    menu.classList.add(upwards ? "expand-up" : "expand-down");
  }

  protected _setFixedPosition(menu: HTMLElement, { clientX, clientY }: MouseEvent): void {
    menu.style.position = "fixed";
    document.body.append(menu);
    menu.style.left = `${Math.min(clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(clientY, innerHeight - menu.offsetHeight)}px`;
  }
}
strictInstances(ContextMenu);
