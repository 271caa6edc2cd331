import type { Data } from "../../data/objects.ts";
import { allowOptions, notImplemented, refuseOptions } from "../../data/strict.ts";
import { escapeHTML } from "../../data/utils.ts";
import { closest, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { game, ui } from "../core/state.ts";
import { ContextMenu, type MenuEntry } from "./context-menu.ts";
import { FormDataExtended } from "./form-data.ts";
import { applyPosition, buildWindow, updateControls, updateTitle, type WindowParts } from "./frame.ts";
import { Lifecycle } from "./lifecycle.ts";
import {
  type AppOptions,
  checkOptions,
  DEFAULT_OPTIONS,
  type FormConfig,
  type HeaderControl,
  mergeOptions,
  type Position,
  POSITION_KEYS,
  type RenderOptions,
  type TabsConfig,
} from "./options.ts";
import { describeTabs, showTab } from "./tabs.ts";

let [lastId, topZ] = [0, 100];

/** An application's options, window, tabs, clicks and form. `Lifecycle` renders and closes it. */
export class ApplicationV2 extends Lifecycle {
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: Data = DEFAULT_OPTIONS;

  readonly options: AppOptions;
  position: Position;
  tabGroups: Record<string, string | null>;
  #window: WindowParts = {};

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    checkOptions(new.target.name, this.options);
    refuseOptions(new.target.name, new.target, ["BASE_APPLICATION"]);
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

  get window(): WindowParts {
    return this.#window;
  }

  get form(): HTMLFormElement | null {
    return [this.element, this.#window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.element?.classList.contains("minimized") ?? false;
  }

  protected _callHooks(name: string, ...args: unknown[]): void {
    for (const link of (this.constructor as typeof ApplicationV2).inheritanceChain())
      if (link.name) Hooks.callAll(name + link.name, this, ...args);
  }

  protected _configureRenderOptions(options: RenderOptions): void {
    allowOptions("a render's window", options.window, ["title", "icon", "controls"]);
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

  changeTab(tab: string, group: string, options: { force?: boolean } = {}): void {
    allowOptions("ApplicationV2#changeTab", options, ["force"]);
    if (this.tabGroups[group] === tab && !options.force) return;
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
    updateTitle(this.#window, changes);
    if (!changes.controls) return;
    const controls = this._getHeaderControls();
    this._callHooks("getHeaderControls", controls);
    updateControls(this, controls);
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

  /** Modules may change the entries in the hook, which is called once. */
  protected _createContextMenu(handler: () => MenuEntry[], selector: string, options: Data = {}): ContextMenu | null {
    const { container = this.element, hookName, parentClassHooks, ...others } = options;
    if (typeof hookName !== "string" || parentClassHooks !== false)
      throw notImplemented("_createContextMenu without a `hookName` and `parentClassHooks: false`");
    const entries = handler.call(this);
    Hooks.callAll(hookName, this, entries);
    if (!entries.length) return null;
    return new ContextMenu(container as HTMLElement, selector, entries, { jQuery: false, ...others });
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

  async submit(options: Data = {}): Promise<unknown> {
    const { handler } = this.options.form;
    if (!handler || !this.form) throw new Error(`${this.constructor.name} has no form to submit.`);
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), options);
  }

  setPosition(position: Position = {}): Position {
    allowOptions("ApplicationV2#setPosition", position, POSITION_KEYS);
    if (!this.options.window.positioned || !this.element) return this.position;
    this.position = applyPosition(this.element, { ...this.position, ...position });
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.element) this.element.style.zIndex = String((this.position.zIndex = ++topZ));
  }

  async minimize(): Promise<void> {
    this.element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.element?.classList.remove("minimized");
  }
}
