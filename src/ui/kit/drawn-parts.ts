import { fieldsInUse, refuseListeners } from "./patch.ts";

interface Drawing {
  /** The view that it was drawn from, as JSON. */
  view: string;
  markup: string;
}

const elementsOf = (part: HTMLElement): Element[] => [part, ...part.querySelectorAll("*")];

/** jQuery, for one, keeps an element's listeners in a property of it, and would add them again. */
const carriesState = (element: Element): boolean => Object.keys(element).length > 0;

/**
 * Remembers what each part of a window was drawn from, so that a redraw can leave out those that would come out the
 * same. A part that a user or a module has touched is always drawn anew.
 */
export class DrawnParts {
  readonly #drawings = new WeakMap<HTMLElement, Drawing>();
  #views = new Map<string, string>();
  #spared: HTMLElement[] = [];
  #allowListeners?: () => void;

  #isCurrent(part: HTMLElement | undefined, view: string): part is HTMLElement {
    const drawing = part?.isConnected && this.#drawings.get(part);
    if (!part || !drawing || drawing.view !== view) return false;
    return drawing.markup === part.outerHTML && !fieldsInUse(part).length && !elementsOf(part).some(carriesState);
  }

  /**
   * The ids of the parts to draw. A render that finds nothing changed, and is not `routine`, was asked for over
   * something that no view holds, such as a module's setting, so it draws them all.
   */
  choose(views: Map<string, unknown>, parts: Record<string, HTMLElement>, routine: boolean): string[] {
    const all = Array.from(views, ([id, view]): [string, string] => [id, JSON.stringify(view)]);
    const changed = all.some(([id, view]) => parts[id] && this.#drawings.get(parts[id])?.view !== view);
    this.#views = new Map(all.filter(([id, view]) => !(routine || changed) || !this.#isCurrent(parts[id], view)));
    this.#spared = all.flatMap(([id]) => (this.#views.has(id) ? [] : (parts[id] ?? [])));
    return [...this.#views.keys()];
  }

  /** Call it when the parts are drawn, before the render hooks. Those that were spared have their listeners already. */
  beforeHooks(parts: Record<string, HTMLElement>): void {
    for (const [id, view] of this.#views) {
      const part = parts[id];
      if (part) this.#drawings.set(part, { view, markup: part.outerHTML });
    }
    this.afterHooks();
    this.#allowListeners = refuseListeners(this.#spared.flatMap(elementsOf));
  }

  afterHooks(): void {
    this.#allowListeners?.();
    this.#allowListeners = undefined;
  }

  /** What is typed or ticked does not show in the markup, and may have to be put back. */
  readonly touch = (event: Event): void => {
    const part = (event.target as Element).closest<HTMLElement>("[data-application-part]");
    const drawing = part && this.#drawings.get(part);
    if (drawing) drawing.markup = "";
  };
}
