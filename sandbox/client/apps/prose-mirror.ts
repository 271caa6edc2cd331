import { refuseOptions } from "../../data/strict.ts";
import { cleanHTML } from "../core/clean-html.ts";
import { h, iconButton, withHTML } from "../core/dom.ts";

/** A plain editable area with the tag, attributes, classes and events of Foundry's editor. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #value: string | undefined;
  #enriched = "";
  #editor: HTMLElement | null = null;

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    const attributes = Object.fromEntries(this.getAttributeNames().map((name) => [name, true]));
    refuseOptions("<prose-mirror>", attributes, ["collaborate", "compact", "open"]);
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }

  /** Taking it out of the page, even to move it, ends the editing. What was not saved is lost. */
  disconnectedCallback(): void {
    if (!this.#editor) return;
    this.#editor = null;
    this.#draw(!this.hasAttribute("toggled"));
  }

  formDisabledCallback(): void {
    if (this.#value !== undefined) this.#draw(!this.hasAttribute("toggled"));
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get open(): boolean {
    return this.#editor !== null;
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(html: string) {
    this.#value = this.#enriched = html;
    this.#draw(this.open);
    this.dispatchEvent(new Event("input", { bubbles: true }));
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw(editing: boolean): void {
    const disabled = this.matches(":disabled");
    const active = editing && !disabled;
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
    this.#editor = null;
    if (!active) {
      const toggle = iconButton("pen-to-square", "Edit", () => this.#edit(), { class: "toggle", disabled });
      return this.replaceChildren(withHTML("div.editor-content", this.#enriched || cleanHTML(this.value)), toggle);
    }
    const editor = withHTML("div.editor-content.ProseMirror", cleanHTML(this.value));
    Object.assign(editor, { contentEditable: "true", role: "textbox", ariaLabel: this.ariaLabel ?? "Text" });
    editor.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    const save = iconButton("floppy-disk", "Save", () => this.#save(), { "data-action": "save" });
    this.replaceChildren(h("menu.editor-menu", {}, h("li", {}, save)), h("div.editor-container", {}, editor));
    this.#editor = editor;
  }

  #edit(): void {
    this.#draw(true);
    this.#editor?.focus();
    this.dispatchEvent(new Event("open"));
  }

  #save(): void {
    if (!this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    if (this.value !== this.#value) {
      this.#value = this.#enriched = this.value;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    }
    if (!this.hasAttribute("toggled")) return;
    this.#draw(false);
    this.dispatchEvent(new Event("close"));
  }
}
