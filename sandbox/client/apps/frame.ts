import { allowOptions } from "../../data/strict.ts";
import { closest, h, icon } from "../core/dom.ts";
import { game } from "../core/state.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Position, WindowConfig } from "./options.ts";

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  close?: HTMLElement;
  controls?: HTMLElement;
  controlsDropdown?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

function trackPointer(
  handle: HTMLElement,
  app: ApplicationV2,
  move: (from: DOMRect, x: number, y: number) => Position,
): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start, "button, a, input")) return;
    const from = app.element.getBoundingClientRect();
    const stop = new AbortController();
    const follow = (event: PointerEvent): unknown =>
      app.setPosition(move(from, event.clientX - start.clientX, event.clientY - start.clientY));
    window.addEventListener("pointermove", follow, stop);
    window.addEventListener("pointerup", () => stop.abort(), stop);
  });
}

export function buildWindow(app: ApplicationV2, element: HTMLElement): WindowParts {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const control = (name: string, action: string, label: string): HTMLElement =>
    h(`button.header-control.icon.fa-solid.fa-${name}`, { type: "button", "data-action": action, "aria-label": label });
  const parts = {
    icon: h("i.window-icon.hidden"),
    title: h("h1.window-title"),
    controls: control("ellipsis-vertical", "toggleControls", "Toggle Controls"),
    close: control("xmark", "close", "Close Window"),
  };
  const header = h("header.window-header", {}, ...Object.values(parts));
  const controlsDropdown = h("menu.controls-dropdown");
  const content = h(`${contentTag}.window-content`, { class: contentClasses.join(" ") });
  const resize = resizable ? h("div.window-resize-handle") : undefined;
  element.append(header, controlsDropdown, content, ...(resize ? [resize] : []));
  trackPointer(header, app, (from, x, y) => ({ left: from.left + x, top: from.top + y }));
  if (resize) trackPointer(resize, app, (from, x, y) => ({ width: from.width + x, height: from.height + y }));
  header.addEventListener("dblclick", (event) => {
    if (minimizable && !closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  return { ...parts, header, controlsDropdown, content, resize };
}

function drawControl({ icon: classes, label, action, onClick }: HeaderControl): HTMLElement {
  const picture = classes ? h("i.control-icon", { class: classes }) : icon("circle");
  const button = h(
    "button.control",
    { type: "button", onclick: onClick },
    picture,
    h("span.control-label", {}, game.i18n.localize(label)),
  );
  return h("li.header-control", { "data-action": action }, button);
}

export function updateTitle({ title, icon: picture }: WindowParts, changes: Partial<WindowConfig>): void {
  if (title && changes.title !== undefined) title.textContent = changes.title;
  if (picture && changes.icon !== undefined) picture.className = `window-icon fa-fw ${changes.icon || "hidden"}`;
}

export function updateControls(app: ApplicationV2, controls: HeaderControl[]): void {
  for (const control of controls)
    allowOptions("a header control", control, ["icon", "label", "action", "visible", "ownership", "onClick"]);
  const shown = controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  app.window.controlsDropdown?.replaceChildren(...shown.map(drawControl));
  app.window.controls?.classList.toggle("hidden", !shown.length);
}

/** Sizes the window, and keeps it inside the viewport. */
export function applyPosition(element: HTMLElement, position: Position): Position {
  const length = (value: number | "auto" | undefined): string => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: length(position.width), height: length(position.height) });
  const [width, height] = [element.offsetWidth, element.offsetHeight];
  const within = (wanted: number | undefined, room: number): number => Math.max(0, Math.min(wanted ?? room / 2, room));
  const [left, top] = [within(position.left, innerWidth - width), within(position.top, innerHeight - height)];
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, zIndex: position.zIndex ?? "" });
  return { ...position, left, top };
}
