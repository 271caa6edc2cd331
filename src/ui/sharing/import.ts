import { checkSize } from "../../authoring/bundle/decode.ts";
import { type ParsedBundle, readBundle } from "../../authoring/bundle/file.ts";
import { type BundleKind, kindOf, KINDS } from "../../authoring/bundle/format.ts";
import { type ImportStatus, needsWriting, STATUSES } from "../../authoring/bundle/plan.ts";
import { type ImportPreview, packsNamed, previewImport, writablePacks } from "../../library/import-preview.ts";
import { errorText } from "../../platform/errors.ts";
import { hasString, listed, t } from "../../platform/i18n.ts";
import { importBundle } from "../../play/content/share.ts";
import { type ChoiceView, withChosen } from "../kit/choices.ts";
import type { Handlers } from "../kit/controls.ts";
import { notify } from "../kit/notify.ts";
import { scrollingPart, templatePart } from "../kit/templates.ts";
import { DarkSolWindow } from "../kit/window.ts";
import { ICONS, noteTexts, typeLabel } from "./labels.ts";

/** Only these are shown in the preview. Any other picture may be missing, or on a stranger's server. */
const SYSTEM_ICON = /^systems\/darksol\/assets\/icons\/[\w-]+\.svg$/;

const fieldLabel = (field: string): string =>
  hasString(`Sharing.field.${field}`) ? t(`Sharing.field.${field}`) : field.replace(/[A-Z]/g, " $&").toLowerCase();

/** A document or a tag. */
interface ImportRow {
  key: string;
  status: ImportStatus;
  name: string;
  label: string;
  icon: string;
  img?: string | false | null;
  differs?: string;
  /** It has a Replace checkbox, which is unticked if it is `kept`. */
  optional: boolean;
  kept: boolean;
}

interface StatusGroup {
  status: ImportStatus;
  title: string;
  open: boolean;
  rows: ImportRow[];
}

/** Until a file is read, there is only `problem`. */
interface ImportView {
  problem: string;
  read?: true;
  name?: string;
  destinations?: { kind: BundleKind; label: string; packs: ChoiceView[] }[];
  groups?: StatusGroup[];
  notes?: string[];
  due?: number;
}

class ImportWindow extends DarkSolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sharing"],
    window: { title: "DARKSOL.Sharing.importTitle", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 520, height: 660 },
  };
  static override PARTS = {
    file: templatePart("sharing/import-file"),
    preview: scrollingPart("sharing/import-preview"),
    footer: templatePart("sharing/import-footer"),
  };

  protected override readonly fixedParts = ["file"];
  protected override readonly autofocus = "[type=file]";
  #parsed: ParsedBundle | undefined;
  #problem = "";
  #busy = false;
  /** The id of a compendium, by kind of document. */
  readonly #packs = new Map<string, string>();
  readonly #kept = new Set<string>();

  protected override readonly handlers: Handlers<ImportWindow> = {
    file: (_window, control) => this.#read(control.input),
    into: (_window, { input: { name, value } }) => {
      if (value) this.#packs.set(name, value);
      else this.#packs.delete(name);
      this.redraw();
    },
    replace: (_window, { value, checked }) => {
      this.#kept[checked ? "delete" : "add"](value);
      this.redraw();
    },
    import: () => this.#import(),
  };

  /** Its own writes would otherwise redraw it for every document. */
  override redraw(): void {
    if (!this.#busy) super.redraw();
  }

  async #read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    [this.#parsed, this.#problem] = [undefined, ""];
    this.#kept.clear();
    try {
      checkSize(file.size);
      // Foundry's own reader takes every file for UTF-8.
      this.#parsed = readBundle(new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      this.#problem = `${file.name}: ${errorText(error)}`;
      // Otherwise the browser would not notice the same file being chosen again, once it is corrected.
      input.value = "";
    }
    this.redraw();
  }

  #groups({ steps, tags }: ImportPreview): StatusGroup[] {
    const rows = [
      ...steps.map(({ key, status, entry: { name, type, img }, fields }) => ({
        key,
        status,
        name,
        label: typeLabel(type),
        icon: ICONS[kindOf({ type })],
        img: SYSTEM_ICON.test(img ?? "") && img,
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

  protected override async _prepareContext(): Promise<ImportView> {
    if (!this.#parsed) return { problem: this.#problem };
    const { name, documents } = this.#parsed.bundle;
    // A compendium may have been locked or deleted since it was chosen.
    const destinations = KINDS.filter((kind) => documents.some((entry) => kindOf(entry) === kind)).map((kind) => {
      const choices = writablePacks(kind).map(({ collection, title }) => ({ value: collection, label: title }));
      const packs = withChosen(choices, this.#packs.get(kind));
      if (!packs.some(({ chosen }) => chosen)) this.#packs.delete(kind);
      return { kind, label: t(`Sharing.into.${kind}`), packs };
    });
    const plan = await previewImport(this.#parsed, packsNamed([...this.#packs.values()]));
    const due = [...plan.steps, ...plan.tags].filter((step) => needsWriting(step, this.#kept));
    const [groups, notes] = [this.#groups(plan), noteTexts(plan.notes)];
    return { read: true, name, destinations, groups, notes, due: due.length, problem: this.#problem };
  }

  async #import(): Promise<void> {
    if (!this.#parsed || this.#busy) return;
    [this.#busy, this.#problem] = [true, ""];
    const { element } = this;
    element.ariaBusy = "true";
    try {
      if (!(await importBundle(this.#parsed, { packs: [...this.#packs.values()], kept: this.#kept }))) return;
      notify("info", t("Sharing.imported", { name: this.#parsed.bundle.name || t("Sharing.unnamed") }));
      await this.close();
    } catch (error) {
      this.#problem = errorText(error);
    } finally {
      this.#busy = false;
      element.ariaBusy = null;
      this.redraw();
    }
  }
}

export const openImport = (): Promise<unknown> => new ImportWindow().render({ force: true });
