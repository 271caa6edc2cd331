import { openPacks, packsNamed, preview, type Preview } from "../../library/preview.ts";
import { explain, hasString, listed, t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { importBundle } from "../../play/content/share.ts";
import { checkSize } from "../../authoring/bundle/decode.ts";
import { readBundle, type ParsedBundle } from "../../authoring/bundle/file.ts";
import { kindOf, KINDS } from "../../authoring/bundle/format.ts";
import { STATUSES } from "../../authoring/bundle/plan.ts";
import { notify } from "../kit/act.ts";
import { type Handlers, DarkSolAppMixin, type PartOptions } from "../kit/window.ts";
import { ICONS, noteViews, typeLabel } from "./words.ts";

/** Previewing a picture from anywhere else would fetch it from a stranger, or fail. */
const OUR_PICTURE = /^systems\/darksol\/assets\/icons\/[\w-]+\.svg$/;

const fieldLabel = (field: string): string =>
  hasString(`Sharing.field.${field}`) ? t(`Sharing.field.${field}`) : field.replace(/[A-Z]/g, " $&").toLowerCase();

class ImportWindow extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sharing"],
    window: { title: "DARKSOL.Sharing.importTitle", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 520, height: 660 },
  };
  static override PARTS = {
    file: { template: template("sharing/file") },
    preview: { template: template("sharing/preview"), templates: [template("sharing/notes")], scrollable: [""] },
    footer: { template: template("sharing/confirm") },
  };

  #reading: ParsedBundle | undefined;
  #problem = "";
  #busy = false;
  /** The id of a compendium, by kind of document. */
  readonly #packs = new Map<string, string>();
  readonly #kept = new Set<string>();

  /** The file's input keeps its name only if it is left alone. */
  override refresh(): void {
    if (!this.#busy) void this.render({ parts: ["preview", "footer"] });
  }

  protected override get handlers(): Handlers<ImportWindow> {
    return {
      file: (window, control) => window.#read(control as HTMLInputElement),
      into: (window, control) => {
        const { name, value } = control as HTMLSelectElement;
        if (value) window.#packs.set(name, value);
        else window.#packs.delete(name);
        window.refresh();
      },
      replace: (window, control) => {
        const { value, checked } = control as HTMLInputElement;
        window.#kept[checked ? "delete" : "add"](value);
        window.refresh();
      },
      import: (window) => window.#import(),
    };
  }

  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[type=file]")?.focus();
  }

  async #read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    [this.#reading, this.#problem] = [undefined, ""];
    this.#kept.clear();
    try {
      checkSize(file.size);
      // Foundry's own reader takes every file for UTF-8.
      this.#reading = readBundle(new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      this.#problem = `${file.name}: ${explain(error)}`;
      // Otherwise the browser would not notice the same file being chosen again, once mended.
      input.value = "";
    }
    this.refresh();
  }

  #groups({ steps, tags }: Preview): object[] {
    const rows = [
      ...steps.map(({ key, status, entry: { name, type, img }, fields }) => ({
        key,
        status,
        name,
        label: typeLabel(type),
        icon: ICONS[kindOf({ type })],
        img: OUR_PICTURE.test(img ?? "") && img,
        differs: listed(fields.map(fieldLabel)),
      })),
      ...tags.map(({ key, status, tag }) => ({
        key,
        status,
        name: tag.name,
        icon: "tag",
        label: t("Sharing.type.tag"),
      })),
    ].map((row) => ({ ...row, optional: row.status === "changed", kept: this.#kept.has(row.key) }));
    return STATUSES.map((status) => ({
      status,
      title: t(`Sharing.status.${status}`),
      open: status !== "same",
      rows: rows.filter((row) => row.status === status),
    }));
  }

  protected override async _prepareContext(): Promise<object> {
    if (!this.#reading) return { problem: this.#problem };
    const { name, documents } = this.#reading.bundle;
    // A compendium may have been locked or deleted since it was chosen.
    const destinations = KINDS.filter((kind) => documents.some((entry) => kindOf(entry) === kind)).map((kind) => {
      const packs = openPacks(kind).map(({ collection: id, title }) => ({
        id,
        title,
        chosen: id === this.#packs.get(kind),
      }));
      if (!packs.some(({ chosen }) => chosen)) this.#packs.delete(kind);
      return { kind, label: t(`Sharing.into.${kind}`), packs };
    });
    const plan = await preview(this.#reading, packsNamed([...this.#packs.values()]));
    const due = [...plan.steps, ...plan.tags].filter(
      ({ key, status }) => status === "new" || (status === "changed" && !this.#kept.has(key)),
    );
    const [groups, notes] = [this.#groups(plan), noteViews(plan.notes)];
    return { read: true, name, destinations, groups, notes, due: due.length, problem: this.#problem };
  }

  async #import(): Promise<void> {
    if (!this.#reading || this.#busy) return;
    [this.#busy, this.#problem] = [true, ""];
    const { element } = this;
    element.ariaBusy = "true";
    try {
      if (!(await importBundle(this.#reading, { packs: [...this.#packs.values()], kept: this.#kept }))) return;
      notify("info", t("Sharing.imported", { name: this.#reading.bundle.name || t("Sharing.unnamed") }));
      await this.close();
    } catch (error) {
      this.#problem = explain(error);
    } finally {
      this.#busy = false;
      element.ariaBusy = null;
      this.refresh();
    }
  }
}

export const openImport = (): Promise<unknown> => new ImportWindow().render({ force: true });
