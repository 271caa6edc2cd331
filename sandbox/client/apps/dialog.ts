import type { Data } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { cleanHTML } from "../core/clean-html.ts";
import { h, withHTML } from "../core/dom.ts";
import { game } from "../core/state.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import { type AppOptions, mergeOptions } from "./options.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Config extends Data {
  buttons?: Button[];
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
}

/** The content is passed on as text, so listeners on an element's children are lost. */
function contentOf(content: unknown): string {
  if (!(content instanceof HTMLElement)) return cleanHTML((content as string | undefined) ?? "");
  if (content.tagName !== "DIV" || content.attributes.length)
    throw new Error("A dialog's content element must be a <div> with no attributes.");
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  static wait({ rejectClose = false, close, render, ...config }: Config = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, from: DialogV2): Promise<void> => {
        await config.submit?.(result, from);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const agree = { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: (): boolean => true, ...yes };
    const refuse = {
      action: "no",
      label: "No",
      icon: "fa-solid fa-xmark",
      default: true,
      callback: (): boolean => false,
      ...no,
    };
    return this.wait({ ...mergeOptions({ position: { width: 400 } }, config), buttons: [agree, refuse, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const accept = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...mergeOptions({ position: { width: 400 } }, config), buttons: [accept, ...buttons] });
  }

  static input({ ok, ...config }: Config = {}): Promise<unknown> {
    const callback = (_event: Event, button: HTMLButtonElement): Data =>
      new FormDataExtended(button.form as HTMLFormElement).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  protected override _initializeApplicationOptions(given: Data): AppOptions {
    const options = super._initializeApplicationOptions(given);
    const buttons = (options.buttons ?? []) as Button[];
    if (!buttons.length) throw new Error("A dialog must define at least one button.");
    for (const button of buttons)
      allowOptions("a dialog's button", button, [
        "action",
        "label",
        "icon",
        "class",
        "type",
        "default",
        "disabled",
        "callback",
      ]);
    return {
      ...options,
      content: contentOf(options.content),
      buttons: Object.fromEntries(buttons.map((button) => [button.action, button])),
    };
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    const buttons = Object.values(this.options.buttons as Record<string, Button>);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const drawn = buttons.map((button) => {
      const { action, label, icon, type = "submit", disabled } = button;
      const onclick = (event: MouseEvent): void => {
        event.preventDefault();
        void this._onSubmit(event.currentTarget as HTMLButtonElement, event);
      };
      const attributes = {
        type,
        disabled,
        onclick,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      return h("button", attributes, icon && h("i", { class: icon }), h("span", {}, game.i18n.localize(label)));
    });
    const content = withHTML("div.dialog-content.standard-form", this.options.content as string);
    const onsubmit = (event: Event): void => event.preventDefault();
    return h(
      "form.dialog-form.standard-form",
      { autocomplete: "off", onsubmit },
      content,
      h("footer.form-footer", {}, ...drawn),
    );
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(result as HTMLElement);
  }

  protected async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const button = (this.options.buttons as Record<string, Button>)[target.dataset.action ?? ""];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await (this.options as Config).submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  protected override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }
}
