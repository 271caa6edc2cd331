/** Where the focus was before a redraw replaced the element that had it. */
export interface FocusPlace {
  key: string;
  /** Text that was typed and not yet saved, with its selection. */
  draft?: { value: string; start: number | null; end: number | null };
}

const FOCUSABLE = "button, input, select, textarea, [tabindex]";

/** The fields that have raised a change event since they were last typed in. */
const committed = new WeakSet<EventTarget>();

export function trackTyping(root: HTMLElement): void {
  root.addEventListener("input", ({ target }) => target && committed.delete(target), true);
  root.addEventListener("change", ({ target }) => target && committed.add(target), true);
}

/** Identifies a control across redraws, by its own attributes and the `data-key` of each row around it. */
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

export function focusPlaceIn(root: Element): FocusPlace | undefined {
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

export function restoreFocus(root: Element, place: FocusPlace | undefined): void {
  const found = place && [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].find((el) => keyOf(el) === place.key);
  if (!place || !found) return;
  found.focus({ preventScroll: true });
  if (!place.draft) return;
  const field = found as HTMLInputElement;
  field.value = place.draft.value;
  field.setSelectionRange(place.draft.start, place.draft.end);
  // A value that is set by script raises no change event of its own.
  field.addEventListener("blur", () => {
    if (!committed.has(field) && field.value !== field.defaultValue)
      field.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
