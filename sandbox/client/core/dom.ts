export type Child = Node | string | null | undefined | false;
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element from `tag#id.class`. Strings stay text, and function attributes become listeners. */
export function h<T extends HTMLElement = HTMLElement>(
  selector: string,
  attributes: Attributes = {},
  ...children: Child[]
): T {
  const [head = "div", ...classes] = selector.split(".");
  const [tag = "div", id] = head.split("#");
  const element = document.createElement(tag) as T;
  if (id) element.id = id;
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (name === "class")
      element.classList.add(
        ...String(value || "")
          .split(" ")
          .filter(Boolean),
      );
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  element.append(...withoutBlanks(children));
  return element;
}

export function withoutBlanks(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function withHTML(selector: string, html: string): HTMLElement {
  return Object.assign(h(selector), { innerHTML: html });
}

export function icon(name: string): HTMLElement {
  return h(`i.fa-solid.fa-${name}`, { "aria-hidden": "true" });
}

export function iconButton(
  name: string,
  label: string,
  onclick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLElement {
  const labels = { "aria-label": label, "data-tooltip-text": label };
  return h("button.icon", { type: "button", ...labels, onclick, ...attributes }, icon(name));
}

export function select(
  attributes: Attributes,
  choices: [value: string, label: string][],
  chosen?: string,
): HTMLSelectElement {
  return h(
    "select",
    attributes,
    ...choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

export function formGroup(label: string, control: HTMLElement, hint?: string): HTMLElement {
  const fields = h("span.form-fields", {}, control);
  return h("div.form-group", {}, h("label", {}, h("span", {}, label), fields), hint && h("p.hint", {}, hint));
}

export function dragSource(data: () => object): Attributes {
  const ondragstart = (event: DragEvent): void => {
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify(data()));
  };
  return { draggable: "true", ondragstart };
}

export function dragData(event: DragEvent): Record<string, unknown> {
  try {
    return (JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") ?? {}) as Record<string, unknown>;
  } catch {
    return {};
  }
}

export function dropTarget(receive: (data: Record<string, unknown>) => unknown): Attributes {
  const ondrop = (event: DragEvent): void => {
    event.preventDefault();
    receive(dragData(event));
  };
  return { ondragover: (event: DragEvent): void => event.preventDefault(), ondrop };
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}
