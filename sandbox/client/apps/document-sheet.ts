import { mergeObject } from "../../data/merge.ts";
import { type Data, expandObject, isPlain } from "../../data/objects.ts";
import { refuseOptions } from "../../data/strict.ts";
import { game } from "../core/state.ts";
import type { Level } from "../documents/base.ts";
import type { Document } from "../documents/document.ts";
import { ApplicationV2 } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { AppOptions, HeaderControl, RenderOptions } from "./options.ts";
import { pickImage } from "./prompts.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: 1,
    editPermission: 3,
    sheetConfig: true,
    actions: { editImage: DocumentSheetV2.#editImage },
    form: { handler: DocumentSheetV2.#submit, submitOnChange: false, closeOnSubmit: false },
  };

  static async #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    if (!(target instanceof HTMLImageElement))
      throw new Error("The editImage action is available only for IMG elements.");
    const path = this.isEditable && (await pickImage(target.getAttribute("src") ?? ""));
    if (!path) return;
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  }

  static async #submit(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    { updateData, ...options }: Data = {},
  ): Promise<void> {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, updateData as Data), options);
  }

  protected override _initializeApplicationOptions(given: Data): AppOptions {
    const shown = given.document as Document | undefined;
    if (!shown) throw new Error(`${this.constructor.name} must be constructed with {document}.`);
    const options = super._initializeApplicationOptions(given);
    refuseOptions(this.constructor.name, options, ["canCreate", "canImport", "ownershipConfig"]);
    return { ...options, uniqueId: `${this.constructor.name}-${shown.uuid.replaceAll(".", "-")}` };
  }

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = `TYPES.${documentName}.${type}`;
    return `${game.i18n.has(label) ? game.i18n.localize(label) : documentName.replace(/\B[A-Z]/g, " $&")}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as Level);
  }

  get isEditable(): boolean {
    return (
      !this.document.compendium?.locked &&
      this.document.testUserPermission(game.user, this.options.editPermission as Level)
    );
  }

  protected override _canRender(_options: RenderOptions): void {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  protected override _getHeaderControls(): HeaderControl[] {
    return super
      ._getHeaderControls()
      .filter(({ ownership }) => !ownership || this.document.testUserPermission(game.user, ownership));
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (isPlain(options.renderData) && "name" in options.renderData)
      options.window = { title: this.title, ...options.window };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId: this.id,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.element;
    for (const control of content.querySelectorAll("input, select, textarea, button, fieldset, prose-mirror"))
      control.toggleAttribute("disabled", disabled);
    for (const picture of content.querySelectorAll("img[data-edit]")) picture.classList.toggle("disabled", disabled);
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  protected _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  protected _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    updateData: Data = {},
  ): Data {
    const changes = mergeObject(this._processFormData(event, form, data), updateData);
    this.document.validate({ changes, clean: true });
    return changes;
  }

  protected async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
    options: Data = {},
  ): Promise<void> {
    await this.document.update(changes, options);
  }
}
