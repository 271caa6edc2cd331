import { type Data, deepClone } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { withHTML } from "../core/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      for (const [id, part] of Object.entries(this.#descriptors))
        allowOptions(`the template part "${id}"`, part, [
          "template",
          "id",
          "root",
          "classes",
          "templates",
          "scrollable",
        ]);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).flatMap((id) => this.#descriptors[id] ?? []);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    protected async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`"${id}" is not a template part of ${this.constructor.name}.`);
        const holder = withHTML(
          "div",
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (!part.root && holder.children.length !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = part.root ? holder : (holder.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    /** A part that is left out of a render stays as it was. */
    protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const isRoot = this.#descriptors[id]?.root;
        const prior = isRoot ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = isRoot ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (isRoot) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    protected _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.contains(document.activeElement) ? document.activeElement : null;
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused?.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#descriptors[partId]?.scrollable ?? []) {
        const [before, after] = [prior, fresh].map((root) => (selector ? root.querySelector(selector) : root));
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    protected _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions ?? [])
        Object.assign(element, { scrollTop, scrollLeft });
    }

    protected _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    protected override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
