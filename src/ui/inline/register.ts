import { type Control, dispatch } from "../kit/controls.ts";
import { openDocument } from "../kit/open.ts";
import { harmInline, inlineButton, rollInline } from "./buttons.ts";

function runButton(command: string, control: Control): unknown {
  if (command === "open") return openDocument(control.data("uuid"));
  if (command === "harm") return harmInline(control.data("terms"), control.data("label"));
  return command === "move" && rollInline(control.data("terms"), control.shift);
}

function onUse(event: MouseEvent | KeyboardEvent): void {
  if ("key" in event && !["Enter", " "].includes(event.key)) return;
  if (!dispatch(event, "darksol", runButton)) return;
  event.preventDefault();
  event.stopPropagation();
}

export function listenIn(root: HTMLElement): void {
  root.addEventListener("click", onUse);
  root.addEventListener("keydown", onUse);
}

/** A button inside `<code>` is an example, and goes back to being text. */
function onRender(element: HTMLElement): void {
  const { source = "" } = element.querySelector<HTMLElement>("[data-source]")?.dataset ?? {};
  if (source && element.closest("code")) element.replaceChildren(source);
  else listenIn(element);
}

/** Makes `[[/move …]]` and `[[/harm …]]` into buttons in any enriched text. */
export function registerInlineButtons(): void {
  const enricher = {
    id: "darksol",
    pattern: /\[\[\/(move|harm)\s+([^\]]*)]](?:{([^}]+)})?/gi,
    enricher: inlineButton,
    onRender,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
  // The listener on the body serves the main page. The others are for windows that have been detached from it.
  listenIn(document.body);
  Hooks.on("renderChatMessageHTML", (_message, element) => listenIn(element));
}
