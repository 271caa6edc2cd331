import type { Data } from "../../data/objects.ts";
import { escapeHTML } from "../../data/utils.ts";
import { closest, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { game, ui } from "../state.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildWindow, drawControl, place, type WindowParts } from "./frame.ts";
import { Lifecycle } from "./lifecycle.ts";
import {
  type AppOptions,
  type FormConfig,
  type HeaderControl,
  mergeOptions,
  type Position,
  type RenderOptions,
  type TabsConfig,
} from "./options.ts";
import { describeTabs, showTab } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let [lastId, topZ] = [0, 100];

export class ApplicationV2 extends Lifecycle {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    actions: {},
    position: { width: "auto", height: "auto" },
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  };

  readonly options: AppOptions;
  position: Position;
  tabGroups: Record<string, string | null>;
  #element: HTMLElement | null = null;
  #window: WindowParts = {};
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    const { TABS } = this.constructor as typeof ApplicationV2;
    this.tabGroups = Object.fromEntries(Object.entries(TABS).map(([group, { initial }]) => [group, initial ?? null]));
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  protected _initializeApplicationOptions(given: Data): AppOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].toReversed();
    const layers = chain.filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS")).map((link) => link.DEFAULT_OPTIONS);
    const options = [...layers, given].reduce(mergeOptions, { uniqueId: String(++lastId) }) as AppOptions;
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return options;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** Null while the application is closed, whatever the type says, as in Foundry. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get window(): WindowParts {
    return this.#window;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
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
      this.#announce("close");
    });
  }

  #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done.then(() => this);
  }

  #callHooks(name: string, ...args: unknown[]): void {
    for (const link of (this.constructor as typeof ApplicationV2).inheritanceChain())
      if (link.name) Hooks.callAll(name + link.name, this, ...args);
  }

  #announce(name: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(name));
    this.#callHooks(name, ...args);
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
    this.#announce("render", this.element, context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) await this.maximize().then(() => this.bringToFront());
    await this._postRender(context, options);
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
  }

  protected _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: [], ...options.window };
      options.position = { ...this.position, ...options.position };
    }
    const [only = ""] = Object.keys(this.tabGroups);
    if (options.tab)
      Object.assign(this.tabGroups, typeof options.tab === "string" ? { [only]: options.tab } : options.tab);
  }

  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  protected _getTabsConfig(group: string): TabsConfig | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  protected _prepareTabs(group: string): Record<string, Data> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.element, group, tab);
    this.tabGroups[group] = tab;
  }

  protected _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group);
  }

  protected async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes } = this.options;
    const element = h(tag, { id: this.id, autocomplete: tag === "form" && "off" });
    element.classList.add(...classes);
    if (this.hasFrame) this.#window = buildWindow(this, element);
    return element;
  }

  protected _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  protected _updateFrame({ window: changes = {} }: RenderOptions): void {
    const { title, icon, controls, controlsDropdown } = this.#window;
    if (title && changes.title !== undefined) title.textContent = changes.title;
    if (icon && changes.icon !== undefined) icon.className = `window-icon fa-fw ${changes.icon || "hidden"}`;
    if (!changes.controls) return;
    const offered = this._getHeaderControls();
    this.#callHooks("getHeaderControls", offered);
    const shown = offered.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    controlsDropdown?.replaceChildren(...shown.map(drawControl));
    controls?.classList.toggle("hidden", !shown.length);
  }

  protected _insertElement(element: HTMLElement): void {
    const old = document.getElementById(element.id);
    if (old) old.replaceWith(element);
    else document.body.append(element);
  }

  protected _attachFrameListeners(): void {
    const { element, form, options } = this;
    if (this.hasFrame) element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"] as const) element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action ?? "";
    this.#window.controlsDropdown?.classList.toggle("expanded", name === "toggleControls" ? undefined : false);
    if (!target || name === "toggleControls") return;
    if (name === "close") return event.button === 0 ? void this.close() : undefined;
    if (name === "tab") return event.button === 0 ? this._onClickTab(event) : undefined;
    const action = this.options.actions[name];
    if (!action) return void this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof action === "function" ? { handler: action } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  protected async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(escapeHTML((error as Error).message));
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  protected _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(): Promise<unknown> {
    const { handler } = this.options.form;
    if (!handler || !this.form) throw new Error(`${this.constructor.name} has no form to submit.`);
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form));
  }

  setPosition(position: Position = {}): Position {
    if (!this.options.window.positioned || !this.#element) return this.position;
    this.position = place(this.#element, { ...this.position, ...position });
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#element) this.#element.style.zIndex = String((this.position.zIndex = ++topZ));
  }

  async minimize(): Promise<void> {
    this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }
}
