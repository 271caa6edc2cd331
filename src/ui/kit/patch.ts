import { Idiomorph } from "idiomorph";
import { type FieldElement, commit, editOf, fieldsIn, isBeingSaved, isBeingTyped, markStored } from "./typing.ts";

/*
 * A redraw replaces elements, and with a field go its text, caret, selection and undo history. So a part that has a
 * field in use is patched: that field and the elements around it stay, and the rest is new as usual.
 */

const CONTROLS = "button, input, select, textarea, prose-mirror, summary, [tabindex]";

/** Names a control alike in every render, by its own attributes and the `data-key` of each row around it. */
function keyOf(control: HTMLElement): string {
  const { action, change, input, value, tab } = control.dataset;
  const option = control.matches("[type=radio], [type=checkbox]") && control.getAttribute("value");
  const rows: unknown[] = [];
  for (let row = control.closest("[data-key]"); row; row = row.parentElement?.closest("[data-key]") ?? null)
    rows.push(row.getAttribute("data-key"));
  return [control.localName, action ?? change ?? input ?? control.getAttribute("name"), value, tab, option, rows].join(
    "|",
  );
}

/** The same control in a new render. Controls with one key are told apart by their order. */
function twinOf<T extends HTMLElement>(control: T, prior: Element, fresh: Element): T | undefined {
  const key = keyOf(control);
  const alike = (root: Element): T[] =>
    [...root.querySelectorAll<T>(CONTROLS)].filter(
      (other) => other.localName === control.localName && keyOf(other) === key,
    );
  return alike(fresh)[alike(prior).indexOf(control)];
}

/** A text editor draws its own insides, so it is kept whole while it is open and replaced while it is shut. */
const hasFocus = (field: Element): boolean =>
  field === field.ownerDocument.activeElement && field.localName !== "prose-mirror";

/** Those that have the focus, are being typed in, or are being saved. */
export const fieldsInUse = (root: Element): FieldElement[] =>
  fieldsIn(root).filter((field) => hasFocus(field) || isBeingTyped(field) || isBeingSaved(field));

/** Whether a field holds something that the new render does not know of yet. */
const isAhead = (field: FieldElement, twin: FieldElement): boolean =>
  isBeingTyped(field) || (isBeingSaved(field) && (field.value !== twin.value || field.checked !== twin.checked));

/** A button is replaced like anything else. The result, called afterwards, gives its focus to its replacement. */
export function focusPasser(prior: Element, fresh: Element): () => void {
  const page = prior.ownerDocument;
  const active = page.activeElement as HTMLElement | null;
  const twin = active && prior.contains(active) ? twinOf(active, prior, fresh) : undefined;
  return () => {
    if (page.activeElement === page.body) twin?.focus({ preventScroll: true });
  };
}

/** The result, called once the field's value has been updated, puts its selection back. All stays all. */
function selectionKeeper(field: FieldElement): () => void {
  const { value, selectionStart: start, selectionEnd: end } = field;
  return () => {
    if (field.value === value || typeof start !== "number") return;
    const follow = (at: number | null): number | null => (at === value.length ? field.value.length : at);
    field.setSelectionRange(start && follow(start), follow(end));
  };
}

let lastId = 0;

function morph(prior: HTMLElement, fresh: HTMLElement, twins: Map<FieldElement, FieldElement>): void {
  const ahead = new Map(
    [...twins].filter(([field, twin]) => isAhead(field, twin)).map(([field]) => [field as Node, field.checked]),
  );
  const added: [copy: Node, original: Node][] = [];
  let original: Node;
  void Idiomorph.morph(prior, fresh, {
    restoreFocus: false,
    callbacks: {
      beforeNodeMorphed: (node) => !ahead.has(node),
      // A fold that the user has opened must not close over their field.
      beforeAttributeUpdated: (name, _node, change) => name !== "open" || change !== "remove",
      beforeNodeAdded: (node) => {
        original = node;
        return true;
      },
      afterNodeAdded: (copy) => {
        if (![...twins.keys()].some((field) => copy.contains(field))) added.push([copy, original]);
      },
    },
  });
  // Idiomorph inserts copies, which lack their originals' listeners and the state of Foundry's custom elements.
  for (const [copy, node] of added) copy.parentNode?.replaceChild(node, copy);
  for (const [field, twin] of twins) {
    if (ahead.has(field)) editOf(field).withheld = twin.value;
    else markStored(field);
    // A new radio button of the same group may have taken its tick.
    if (ahead.get(field)) field.checked = true;
  }
}

/**
 * Brings `prior` up to date from `fresh`, and returns the elements that it kept. If no field needs keeping, it changes
 * nothing and returns none, and the caller replaces `prior` as usual.
 */
export function patch(prior: HTMLElement, fresh: HTMLElement): Element[] {
  const twins = new Map<FieldElement, FieldElement>();
  for (const field of fieldsInUse(prior)) {
    const twin = twinOf(field, prior, fresh);
    if (!twin) commit(field);
    else if (hasFocus(field) || isAhead(field, twin)) twins.set(field, twin);
  }
  if (!twins.size) return [];

  const around = new Set<Element>();
  for (const [field, twin] of twins) {
    // Idiomorph matches by id, and matches other elements by the ids inside them.
    field.id = twin.id ||= field.id || `ds-field-${++lastId}`;
    for (let node = field.parentElement; node && prior.contains(node); node = node.parentElement) around.add(node);
  }
  const kept = new Set<Node>([...around, ...twins.keys()]);
  const scrolled = [...around].map((node) => [node, node.scrollTop] as const);
  const keepSelections = [...twins.keys()].map(selectionKeeper);

  // With the rest gone, nothing else is reused, and no field has to be moved, which would blur it.
  for (const node of [...around].flatMap(({ childNodes }) => [...childNodes])) if (!kept.has(node)) node.remove();
  morph(prior, fresh, twins);

  for (const keep of keepSelections) keep();
  for (const [node, top] of scrolled) if (top) node.scrollTop = top;
  return [...around, ...twins.keys()];
}

/**
 * Modules add their listeners after every render, expecting new elements. Those that were kept have theirs already, so
 * they take no more until the result is called. A listener with a signal is let through, as its module removes it.
 */
export function refuseListeners(kept: Element[]): () => void {
  for (const element of kept) {
    const add = element.addEventListener.bind(element);
    element.removeEventListener = (): void => undefined;
    element.addEventListener = (
      type: string,
      listener: EventListener,
      options?: AddEventListenerOptions | boolean,
    ): void => {
      if (typeof options === "object" && options.signal) add(type, listener, options);
    };
  }
  return () => {
    for (const element of kept)
      for (const method of ["addEventListener", "removeEventListener"]) Reflect.deleteProperty(element, method);
  };
}
