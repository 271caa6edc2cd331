import { SYSTEM_ID } from "../../platform/system.ts";
import { act, isEcho } from "./act.ts";
import { afterPress, makeOperable, type FocusPlace, placeIn, returnTo } from "./focus.ts";
import { partialsLoaded } from "./templates.ts";

/** What a control does. `data-action` names it for a click, and `data-change` for an input. */
export type Handler<W> = (window: W, control: HTMLElement, event: Event) => unknown;
export type Handlers<W> = Record<string, Handler<W>>;

export interface PartOptions {
  parts: string[];
  isFirstRender?: boolean;
}

/**
 * The members of Foundry's Handlebars applications that ours use. The typings of the mixin overflow the compiler's
 * stack when it is extended, so our windows extend this account of it.
 */
export declare class FoundryWindow {
  constructor(options?: object);
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, { template: string; scrollable?: string[] }>;
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  tabGroups: Record<string, string>;
  get title(): string;
  render(options?: { force?: boolean; parts?: string[] }): Promise<this>;
  close(): Promise<this>;
  changeTab(tab: string, group: string, options?: object): void;
  protected _configureRenderOptions(options: PartOptions): void;
  protected _prepareContext(options: PartOptions): Promise<object>;
  protected _preparePartContext(part: string, context: object, options: PartOptions): Promise<object>;
  protected _preRender(context: object, options: PartOptions): Promise<void>;
  protected _preSyncPartState(part: string, next: HTMLElement, prior: HTMLElement, state: object): void;
  protected _syncPartState(part: string, next: HTMLElement, prior: HTMLElement, state: object): void;
  protected _onFirstRender(context: object, options: PartOptions): Promise<void>;
  protected _onRender(context: object, options: PartOptions): Promise<void>;
  protected _onClickAction(event: PointerEvent, target: HTMLElement): void;
  protected _onChangeForm(config: object, event: Event): void;
  protected _onClose(options: object): void;
}

interface Live {
  document?: unknown;
  refresh(): void;
}

const open = new Set<Live>();
const stale = new Set<Live>();

/** Redraws our open windows, once for a burst of changes. Foundry itself redraws the sheet of the one `changed`. */
export function refreshWindows(changed?: object): void {
  if (!stale.size) {
    setTimeout(() => {
      for (const window of stale) if (open.has(window)) window.refresh();
      stale.clear();
    });
  }
  for (const window of open) if (!("document" in window) || window.document !== changed) stale.add(window);
}

export declare class Window extends FoundryWindow {
  /** The handlers of its controls. They are run so that a refusal is explained, and a double click counts once. */
  protected get handlers(): Handlers<never>;
  /** Called when the world has changed. By default, a redraw. */
  refresh(): void;
}

/** What all our windows and sheets share. `base` is ApplicationV2 or one of Foundry's sheets. */
export function DarkSolAppMixin(base: object): typeof Window {
  const mixin = foundry.applications.api.HandlebarsApplicationMixin as unknown as (
    base: object,
  ) => typeof FoundryWindow;

  class OurWindow extends mixin(base) {
    static override DEFAULT_OPTIONS = { classes: [SYSTEM_ID] };

    protected get handlers(): Handlers<never> {
      return {};
    }

    refresh(): void {
      void this.render();
    }

    protected override async _preRender(context: object, options: PartOptions): Promise<void> {
      await Promise.all([super._preRender(context, options), partialsLoaded(), afterPress()]);
    }

    protected override _preSyncPartState(
      part: string,
      next: HTMLElement,
      prior: HTMLElement,
      state: { place?: FocusPlace },
    ): void {
      super._preSyncPartState(part, next, prior, state);
      state.place = placeIn(prior);
    }

    protected override _syncPartState(
      part: string,
      next: HTMLElement,
      prior: HTMLElement,
      state: { place?: FocusPlace },
    ): void {
      super._syncPartState(part, next, prior, state);
      returnTo(next, state.place);
    }

    protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
      await super._onFirstRender(context, options);
      open.add(this);
      makeOperable(this.element);
      this.element.addEventListener("change", (event) => {
        const control = event.target as HTMLElement;
        if (control.dataset.change) this.#run(control.dataset.change, control, event);
      });
    }

    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      for (const link of this.element.querySelectorAll<HTMLElement>(`[role=tab][data-group="${group}"]`)) {
        link.ariaSelected = String(link.dataset.tab === tab);
      }
    }

    /** Foundry sends here every click on an action that is not its own. */
    protected override _onClickAction(event: PointerEvent, control: HTMLElement): void {
      if (event.button !== 0 || isEcho(event, control) || control.ariaDisabled === "true") return;
      // The text editor's toolbar names actions of its own, and its text may hold anything.
      if (!control.closest("prose-mirror")) this.#run(control.dataset.action ?? "", control, event);
    }

    #run(name: string, control: HTMLElement, event: Event): void {
      void act(async () => {
        try {
          await this.handlers[name]?.(this as never, control, event);
        } catch (error) {
          // An input that was refused goes back to what is stored.
          if (event.type === "change") this.refresh();
          throw error;
        }
      });
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      open.delete(this);
    }
  }
  return OurWindow as unknown as typeof Window;
}
