import type { Data } from "../../data/objects.ts";
import { strictInstances } from "../../data/strict.ts";
import { escapeHTML } from "../../data/utils.ts";
import { ui } from "../core/state.ts";
import type { WindowParts } from "./frame.ts";
import type { Position, RenderOptions } from "./options.ts";

/** The open applications, by id. */
export const instances = new Map<string, Lifecycle>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The order of the steps in rendering and closing an application. One render or close runs at a time. */
export abstract class Lifecycle extends EventTarget {
  static RENDER_STATES = STATES;

  #element: HTMLElement | null = null;
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  abstract readonly id: string;
  abstract readonly window: WindowParts;
  abstract readonly hasFrame: boolean;
  abstract setPosition(position: Position): Position;
  abstract bringToFront(): void;
  abstract maximize(): Promise<void>;
  protected abstract _callHooks(name: string, ...args: unknown[]): void;
  protected abstract _configureRenderOptions(options: RenderOptions): void;
  protected abstract _prepareContext(options: RenderOptions): Promise<Data>;
  protected abstract _renderFrame(options: RenderOptions): Promise<HTMLElement>;
  protected abstract _attachFrameListeners(): void;
  protected abstract _insertElement(element: HTMLElement): void;
  protected abstract _updateFrame(options: RenderOptions): void;

  /** As in Foundry, this is null while the application is closed, despite its type. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...legacy, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this._tearDown(options);
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#emit("close");
    });
  }

  #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done.then(() => this);
  }

  #emit(name: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(name));
    this._callHooks(name, ...args);
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void ui.notifications.warn(escapeHTML((error as Error).message));
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      await this.#draw(context, options);
    } catch (error) {
      this.#state = options.isFirstRender ? STATES.ERROR : STATES.RENDERED;
      throw error;
    }
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#emit("render", this.element, context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) await this.maximize().then(() => this.bringToFront());
    await this._postRender(context, options);
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? this.element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
  }

  protected _canRender(_options: RenderOptions): false | void {}

  protected async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(
      `${this.constructor.name} must implement _renderHTML and _replaceHTML, or use HandlebarsApplicationMixin.`,
    );
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _preClose(_options: Data): Promise<void> {}

  protected _tearDown(_options: Data): void {}

  protected _onClose(_options: Data): void {}

  protected _onPosition(_position: object): void {}

  protected _onClickAction(_event: MouseEvent, _setTargeted: HTMLElement): unknown {
    return undefined;
  }
}
strictInstances(Lifecycle, ["document"]);
