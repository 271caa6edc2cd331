/** Keeps a user's place while the markup under their hands is replaced. */

export interface FocusPlace {
  key: string;
  /** Set while they are typing. */
  draft?: { value: string; start: number | null; end: number | null };
}

const FOCUSABLE = "button, input, select, textarea, [tabindex]";

function keyOf(element: Element): string {
  const own = ["name", "data-action", "data-change", "data-value", "data-tab"].map((name) =>
    element.getAttribute(name),
  );
  const value = element.matches("[type=radio], [type=checkbox]") ? element.getAttribute("value") : null;
  const around: string[] = [];
  for (let row = element.closest("[data-key]"); row; row = row.parentElement?.closest("[data-key]") ?? null) {
    around.push(row.getAttribute("data-key") ?? "");
  }
  return JSON.stringify([element.tagName, own, value, around]);
}

export function placeIn(root: Element): FocusPlace | undefined {
  const active = root.ownerDocument.activeElement;
  if (!active || !root.contains(active)) return undefined;
  const field = active as HTMLInputElement;
  const typing = active.matches("textarea, input[type=text]");
  const draft = { value: field.value, start: field.selectionStart, end: field.selectionEnd };
  return {
    key: keyOf(active),
    ...(typing && field.value !== field.defaultValue && !committed.has(active) && { draft }),
  };
}

const committed = new WeakSet<EventTarget>();

export function returnTo(root: Element, place: FocusPlace | undefined): void {
  const found = place && [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].find((el) => keyOf(el) === place.key);
  if (!place || !found) return;
  found.focus({ preventScroll: true });
  if (!place.draft) return;
  const field = found as HTMLInputElement;
  field.value = place.draft.value;
  field.setSelectionRange(place.draft.start, place.draft.end);
  // A value put back by script raises no change event of its own.
  field.addEventListener("blur", () => {
    if (!committed.has(field) && field.value !== field.defaultValue)
      field.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

const PRESS_MS = 500;
let pressed: Promise<void> = Promise.resolve();

/** A redraw between the press and the release of a click would swallow the click. */
export const afterPress = (): Promise<void> => pressed;

function onPress({ target }: Event): void {
  const page = (target as Element).ownerDocument;
  pressed = new Promise((done) => {
    const over = new AbortController();
    const release = (): void => {
      over.abort();
      setTimeout(done);
    };
    for (const type of ["pointerup", "pointercancel"])
      page.addEventListener(type, release, { signal: over.signal, capture: true });
    setTimeout(release, PRESS_MS);
  });
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  // Outside a form's own controls, Foundry would take Tab to cycle tokens and Space to pause the game.
  if (event.key === "Tab" || (event.key === " " && target.matches("button, summary"))) event.stopPropagation();
  if (target.matches("[role=tab]") && /^Arrow(Left|Right)$/.test(event.key)) {
    const next = event.key === "ArrowRight" ? target.nextElementSibling : target.previousElementSibling;
    (next as HTMLElement | null)?.focus();
  } else if ((event.key === "Enter" || event.key === " ") && target.matches("[data-action][role]")) {
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, shiftKey: event.shiftKey }));
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

/** Once for each window or card: keys for controls that are not buttons, links that drag, and tooltips on focus. */
export function makeOperable(root: HTMLElement): void {
  root.addEventListener("keydown", onKey);
  root.addEventListener("pointerdown", onPress);
  root.addEventListener("input", ({ target }) => target && committed.delete(target), true);
  root.addEventListener("change", ({ target }) => target && committed.add(target), true);
  root.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const { uuid, action } = (target as HTMLElement).dataset ?? {};
    if (uuid && action === "open") dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
  });
  root.addEventListener("focusin", (event) => {
    const target = event.target as HTMLElement;
    const text = target.dataset.tooltipText;
    if (text && target.matches(":focus-visible")) game.tooltip.activate(target, { text });
  });
  root.addEventListener("focusout", ({ target }) => {
    if ((target as HTMLElement).dataset.tooltipText) game.tooltip.deactivate();
  });
}
