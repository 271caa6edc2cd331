import { LARGEST_AMOUNT, wholeNumber } from "../../util/refusal.ts";
import { notifyOnError } from "./notify.ts";
import { afterSaves } from "./saves.ts";
import { editOf, FIELDS } from "./typing.ts";

/** The nearest value of a data attribute, on the element or an ancestor. */
export const dataOf = (element: Element, name: string): string =>
  element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";

/** What was typed, as a number if it is one. Anything else is returned as it is, so that a refusal can quote it. */
export function typedNumber(text: string): number | string {
  const value = Number(text.trim().replace("−", "-"));
  return text.trim() && Number.isFinite(value) ? value : text;
}

export const typedList = (text: string): string[] => text.split(",").flatMap((word) => word.trim() || []);

/** The button or field that the user has just used, as it was then. Its handler may run after a redraw. */
export class Control {
  readonly value: string;
  readonly checked: boolean;
  /** The text that a field had before this edit. */
  readonly base: string;
  /** The element and its ancestors, each with its data attributes. */
  readonly #path: { element: Element; data: Map<string, string> }[] = [];

  constructor(
    readonly element: HTMLElement,
    readonly event: Event,
  ) {
    ({ value: this.value, checked: this.checked } = this.input);
    this.base = element.matches(FIELDS) ? editOf(this.input).base : "";
    for (let node: Element | null = element; node; node = node.parentElement)
      this.#path.push({
        element: node,
        data: new Map(Array.from(node.attributes, ({ name, value }) => [name, value])),
      });
  }

  /** The nearest value of a data attribute, on the element or an ancestor. */
  data(name: string): string {
    return this.#path.find(({ data }) => data.has(`data-${name}`))?.data.get(`data-${name}`) ?? "";
  }

  closest(selector: string): Element | undefined {
    return this.#path.find(({ element }) => element.matches(selector))?.element;
  }

  get input(): HTMLInputElement {
    return this.element as HTMLInputElement;
  }

  /** The state of a toggle button before this click. */
  get pressed(): boolean {
    return this.element.ariaPressed === "true";
  }

  get shift(): boolean {
    return (this.event as MouseEvent).shiftKey;
  }

  /** The whole number in a field with `data-amount`, which names it in the refusal, and maybe `data-min` and `data-max`. */
  get amount(): number {
    const { amount = "", min = "0", max = LARGEST_AMOUNT } = this.element.dataset;
    return wholeNumber(typedNumber(this.value), amount, Number(min), Number(max));
  }
}

/** What a control does. Its `subject` is the window or card that it is in. */
export type Handler<Subject> = {
  // Written as a method, so that a subclass of a window can have handlers that need that subclass.
  run(subject: Subject, control: Control): unknown;
}["run"];

/** By the name in a control's `data-action` (for a click), `data-change` or `data-input`. */
export type Handlers<Subject> = Record<string, Handler<Subject>>;

/** Adapts handlers to another subject, such as those for an actor to a window that lists several. */
export function handlersVia<Outer, Inner>(
  handlers: Handlers<Inner>,
  subjectOf: (outer: Outer, control: Control) => Inner,
): Handlers<Outer> {
  const adapt =
    (run: Handler<Inner>): Handler<Outer> =>
    (outer, control) =>
      run(subjectOf(outer, control), control);
  return Object.fromEntries(Object.entries(handlers).map(([name, run]) => [name, adapt(run)]));
}

/** The second click of a double click does nothing, except on a control with `data-stepper`. */
function isIgnored(element: HTMLElement, event: Event): boolean {
  const { button, detail } = event as MouseEvent;
  return !!button || (detail > 1 && !("stepper" in element.dataset)) || element.ariaDisabled === "true";
}

/**
 * Every control of ours goes through this. It finds the element with `data-<attribute>` at the event's target, and
 * passes that attribute's value to `run`, telling the user if that fails. Returns whether there was such an element.
 * An action first waits for the fields that are being saved, so that it acts on what the user has entered. If one
 * of them fails, it does not run.
 */
export function dispatch(event: Event, attribute: string, run: (name: string, control: Control) => unknown): boolean {
  const element = (event.target as Element).closest<HTMLElement>(`[data-${attribute}]`);
  if (!element || !(event.currentTarget as Element).contains(element)) return false;
  const control = new Control(element, event);
  if (isIgnored(element, event)) return true;
  const task = (): unknown => run(control.data(attribute), control);
  if (["change", "input"].includes(event.type)) void notifyOnError(task);
  else runAction(task);
  return true;
}

/** Runs what a button or a menu's entry does, once the fields that are being saved have been. */
export const runAction = (task: () => unknown): void => void notifyOnError(async () => (await afterSaves()) && task());

/** Adds a key to a set, or removes it if it is there. */
export function toggle(keys: Set<string>, key: string): void {
  if (!keys.delete(key)) keys.add(key);
}
