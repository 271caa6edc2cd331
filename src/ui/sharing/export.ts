import { collectExport } from "../../library/export.ts";
import { allPacks, type AnyDocument, documentAt } from "../../platform/any-document.ts";
import { explain, listed, t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { exportBundle, sharedTags } from "../../play/content/share.ts";
import { slugify } from "../../util/slug.ts";
import { notify } from "../kit/act.ts";
import { DarkSolAppMixin, type Handlers, type PartOptions } from "../kit/window.ts";
import { noteTexts } from "./labels.ts";
import { type ExportBranch, exportTree } from "./tree.ts";

const MAX_NAMES = 30;

interface TreeContext {
  branches: ExportBranch[];
}

type SummaryContext = { count: number; referred: string; tags: number; notes: string[] } | { problem: string };

const boxesIn = (element: Element | null): HTMLInputElement[] => [
  ...(element?.querySelectorAll<HTMLInputElement>("[data-uuid]") ?? []),
];

/** The ticks are kept only in the DOM, so the tree is rendered once, and later renders are of the summary alone. */
class ExportWindow extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sharing"],
    window: { title: "DARKSOL.Sharing.exportTitle", icon: "fa-solid fa-file-export", resizable: true },
    position: { width: 520, height: 660 },
  };
  static override PARTS = {
    tree: { template: template("sharing/choose"), templates: [template("sharing/branch")] },
    summary: { template: template("sharing/summary"), templates: [template("sharing/notes")] },
  };

  #uuids: string[] = [];

  constructor(private readonly directory: string) {
    super();
  }

  override refresh(): void {
    void this.render({ parts: ["summary"] });
  }

  protected override get handlers(): Handlers<ExportWindow> {
    return {
      fold: (_window, control) => (control.ariaExpanded = String(control.ariaExpanded !== "true")),
      tick: (window, control) => window.#tick(control as HTMLInputElement),
      save: (window) => window.#save(),
    };
  }

  protected override async _preparePartContext(part: string): Promise<TreeContext | SummaryContext> {
    if (part === "tree") return { branches: exportTree(this.directory) };
    try {
      const { documents, referred, notes } = await collectExport(await this.#chosen());
      const names = referred.slice(0, MAX_NAMES).map(({ name }) => name);
      if (referred.length > MAX_NAMES) names.push(t("Sharing.others", { count: referred.length - MAX_NAMES }));
      const count = documents.length;
      return { count, referred: listed(names), tags: count && sharedTags().length, notes: noteTexts(notes) };
    } catch (error) {
      return { problem: explain(error) };
    }
  }

  protected override async _onFirstRender(context: TreeContext | SummaryContext, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const search = this.element.querySelector<HTMLInputElement>("[type=search]");
    search?.addEventListener("input", () => this.#search(slugify(search.value)));
    search?.focus();
  }

  #search(words: string): void {
    this.element.querySelector(".ds-tree")?.classList.toggle("ds-searching", !!words);
    for (const box of boxesIn(this.element)) {
      box.closest("li")?.toggleAttribute("hidden", !slugify(box.dataset.name ?? "").includes(words));
    }
  }

  /** A folder's checkbox sets all its visible contents, and shows whether all, some or none of them are ticked. */
  #tick(box: HTMLInputElement): void {
    for (const inner of boxesIn(box.closest("li"))) if (!inner.closest("li")?.hidden) inner.checked = box.checked;
    for (const folder of this.element.querySelectorAll<HTMLInputElement>("[data-change=tick]:not([data-uuid])")) {
      const inner = boxesIn(folder.closest("li"));
      folder.checked = inner.every(({ checked }) => checked);
      folder.indeterminate = !folder.checked && inner.some(({ checked }) => checked);
    }
    this.#uuids = boxesIn(this.element).flatMap(({ checked, dataset }) => (checked && dataset.uuid) || []);
    this.refresh();
  }

  async #chosen(): Promise<AnyDocument[]> {
    const uuids = this.#uuids;
    // One request for each compendium, rather than one for each document in it.
    const packs = allPacks().filter(({ collection }) =>
      uuids.some((uuid) => uuid.startsWith(`Compendium.${collection}.`)),
    );
    await Promise.all(packs.map((pack) => pack.getDocuments()));
    return (await Promise.all(uuids.map(documentAt))).filter((found) => found !== null);
  }

  async #save(): Promise<void> {
    const chosen = await this.#chosen();
    const name = this.element.querySelector<HTMLInputElement>("[name=name]")?.value.trim() || (chosen[0]?.name ?? "");
    const json = await exportBundle(chosen, name);
    if (json === null) return;
    const file = `${slugify(name) || "bundle"}.darksol.json`;
    foundry.utils.saveDataToFile(json, "application/json", file);
    notify("info", t("Sharing.saved", { file }));
    await this.close();
  }
}

export const openExport = (directory: string): Promise<unknown> => new ExportWindow(directory).render({ force: true });
