import { checkSize } from "../../authoring/bundle/decode.ts";
import { type ParsedBundle, readBundle } from "../../authoring/bundle/file.ts";
import { type BundleKind, kindOf, KINDS } from "../../authoring/bundle/format.ts";
import { needsWriting, undoesPlay } from "../../authoring/bundle/plan.ts";
import { type ImportPreview, packsNamed, previewImport, writablePacks } from "../../library/import-preview.ts";
import { withLabels } from "../../library/labels.ts";
import { loadLibrary } from "../../library/library.ts";
import { errorText } from "../../platform/errors.ts";
import { t } from "../../platform/i18n.ts";
import { importBundle } from "../../play/content/share.ts";
import { type ChoiceView, withChosen } from "../kit/choices.ts";
import type { Handlers } from "../kit/controls.ts";
import { notify } from "../kit/notify.ts";
import { scrollingPart, templatePart } from "../kit/templates.ts";
import { DarkSolWindow } from "../kit/window.ts";
import { type RecentImportView, recentImportViews } from "../views/imports.ts";
import { type StatusGroup, statusGroups } from "./import-rows.ts";
import { noteTexts } from "./labels.ts";
import { promptUndoImport } from "./undo.ts";

/** Until a file is read, there are only the first two. */
interface ImportView {
  problem: string;
  recent?: RecentImportView[];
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
  /** The Replace boxes that the GM has ticked or unticked. */
  readonly #ticks = new Map<string, boolean>();

  protected override readonly handlers: Handlers<ImportWindow> = {
    file: (_window, control) => this.#read(control.input),
    into: (_window, { input: { name, value } }) => {
      if (value) this.#packs.set(name, value);
      else this.#packs.delete(name);
      this.redraw();
    },
    replace: (_window, { value, checked }) => {
      this.#ticks.set(value, checked);
      this.redraw();
    },
    undoImport: (_window, control) => promptUndoImport(control.data("key")),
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
    this.#ticks.clear();
    try {
      checkSize(file.size);
      // Foundry's own reader takes every file for UTF-8.
      const bytes = new Uint8Array(await file.arrayBuffer());
      this.#parsed = withLabels(() => readBundle(bytes));
    } catch (error) {
      this.#problem = `${file.name}: ${errorText(error)}`;
      // Otherwise the browser would not notice the same file being chosen again, once it is corrected.
      input.value = "";
    }
    this.redraw();
  }

  #preview(parsed: ParsedBundle): Promise<ImportPreview> {
    return previewImport(parsed, packsNamed([...this.#packs.values()]));
  }

  /** What has happened in play is overwritten only if the GM ticks it. */
  #kept({ steps }: ImportPreview): Set<string> {
    const keys = [...this.#ticks.keys(), ...steps.filter(undoesPlay).map(({ key }) => key)];
    return new Set(keys.filter((key) => !this.#ticks.get(key)));
  }

  protected override async _prepareContext(): Promise<ImportView> {
    if (!this.#parsed) return { problem: this.#problem, recent: recentImportViews() };
    const { name, documents } = this.#parsed.bundle;
    // A compendium may have been locked or deleted since it was chosen.
    const destinations = KINDS.filter((kind) => documents.some((entry) => kindOf(entry) === kind)).map((kind) => {
      const choices = writablePacks(kind).map(({ collection, title }) => ({ value: collection, label: title }));
      const packs = withChosen(choices, this.#packs.get(kind));
      if (!packs.some(({ chosen }) => chosen)) this.#packs.delete(kind);
      return { kind, label: t(`Sharing.into.${kind}`), packs };
    });
    const plan = await this.#preview(this.#parsed);
    const kept = this.#kept(plan);
    const due = [...plan.steps, ...plan.tags].filter((step) => needsWriting(step, kept));
    const [groups, notes] = [statusGroups(plan, kept, await loadLibrary()), noteTexts(plan.notes)];
    return { read: true, name, destinations, groups, notes, due: due.length, problem: this.#problem };
  }

  async #import(): Promise<void> {
    if (!this.#parsed || this.#busy) return;
    [this.#busy, this.#problem] = [true, ""];
    const { element } = this;
    element.ariaBusy = "true";
    try {
      const kept = this.#kept(await this.#preview(this.#parsed));
      if (!(await importBundle(this.#parsed, { packs: [...this.#packs.values()], kept }))) return;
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
