import { act, isEcho } from "../kit/act.ts";

/** A control with `data-darksol` works wherever it stands: in a journal, a message or one of our windows. */
export const follow = (command: string, terms = "", label = "", shift = false): Promise<void> =>
  act(async () => (await import("./commands.ts")).run(command, { terms, label, shift }));

function onUse(event: MouseEvent | KeyboardEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("[data-darksol]");
  // A real button turns its own keys into clicks.
  if (!control || ("key" in event && (!control.matches("a") || !["Enter", " "].includes(event.key)))) return;
  event.preventDefault();
  event.stopPropagation();
  const { darksol = "", terms, label } = control.dataset;
  if (!isEcho(event, control)) void follow(darksol, terms, label, event.shiftKey);
}

export function activateLinks(root: HTMLElement): void {
  root.addEventListener("click", onUse);
  root.addEventListener("keydown", onUse);
}

/** One set as code is an example, and goes back to being text. */
function onRender(element: HTMLElement): void {
  const { source = "" } = element.querySelector<HTMLElement>("[data-source]")?.dataset ?? {};
  if (source && element.closest("code")) element.replaceChildren(source);
  else activateLinks(element);
}

export function registerLinks(): void {
  const enricher = {
    id: "darksol",
    pattern: /\[\[\/(move|harm)\s+([^\]]*)]](?:{([^}]+)})?/gi,
    enricher: async (match: RegExpMatchArray): Promise<HTMLElement> =>
      (await import("./inline.ts")).inlineButton(match),
    onRender,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
  // The page hears the rest. The listeners nearer to hand are for windows that have been detached from it.
  activateLinks(document.body);
  Hooks.on("renderChatMessageHTML", (_message, element) => activateLinks(element));
}
