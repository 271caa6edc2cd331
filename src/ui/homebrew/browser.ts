import { FACETS, search, type SearchEntry, type SearchFacet, searchIndexOf } from "../../authoring/editor/search.ts";
import { itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { t, typeName } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { myCharacters } from "../../play/actors.ts";
import { createContent } from "../../play/content/homebrew.ts";
import { world } from "../../play/world.ts";
import { CARRIED, type ItemType } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { equip } from "../../rules/engine/equip.ts";
import { unique } from "../../util/lists.ts";
import type { Data } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import type { Family } from "../../util/shape.ts";
import { dataOf, notify } from "../kit/act.ts";
import { DarkSolAppMixin, type Handlers, type PartOptions } from "../kit/window.ts";
import { choicesOf, chooseOne, prompt } from "../prompts/prompt.ts";
import { openLinked } from "../views/item.ts";
import { type BrowserRow, facetLabel, isListed, rowView } from "./browser-rows.ts";
import type { ChoiceView } from "./contexts.ts";

/** Rows are drawn this many at a time, however many match. */
const PAGE = 60;

/** Turns the browser into a picker of one item. */
interface PickerOptions {
  title: string;
  families: Family[];
  only?: ItemType;
  /** Allows making a new item on the spot. A move starts with these fields. */
  preset?: Data;
}

interface BrowserContext {
  query: string;
  facets: { id: SearchFacet; label: string; any: string; choices: ChoiceView[] }[];
  picking: boolean;
  mayCreate: boolean;
  mayManage: boolean;
  count: string;
  rows: BrowserRow[];
  more: boolean;
}

const HANDLERS: Handlers<ItemBrowser> = {
  filter: (browser, control) => {
    Object.assign(browser.filters, { [dataOf(control, "value")]: (control as HTMLSelectElement).value });
    return browser.list();
  },
  more: (browser) => browser.list(browser.shown + PAGE),
  expand: (browser, control) => {
    const key = dataOf(control, "key");
    if (!browser.expanded.delete(key)) browser.expanded.add(key);
    return browser.list(browser.shown);
  },
  open: (_browser, control) => openLinked(dataOf(control, "uuid")),
  choose: (browser, control) => browser.choose(dataOf(control, "slug")),
  create: (browser) => browser.create(),
  take: async (_browser, control) => {
    const item = (await loadLibrary()).find(dataOf(control, "type") as ItemType, dataOf(control, "slug"));
    if (!item) throw new Refusal("itemGone");
    const actor = await chooseOne(item.name, t("Card.who"), myCharacters());
    if (!actor) return;
    const { held } = await equip(world, actor.uuid, [item]);
    notify("info", t(held.length ? "Sheet.alreadyHas" : "Browser.taken", { name: actor.name, items: item.name }));
  },
  common: async () => (await import("./common-moves.ts")).openCommonMoves(),
};

/** Every move and piece of gear, to search and drag. An editor uses it to pick one item of any type. */
class ItemBrowser extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-browser"],
    window: { resizable: true },
    position: { width: 640, height: 660 },
  };
  static override PARTS = {
    filters: { template: template("homebrew/browser-filters") },
    list: { template: template("homebrew/browser-list"), scrollable: [""] },
  };

  readonly filters: Partial<Record<SearchFacet, string>> = {};
  readonly expanded = new Set<string>();
  shown = PAGE;
  #query = "";
  #index?: { library: Library; entries: SearchEntry[] };

  constructor(
    private readonly picker?: PickerOptions,
    private readonly onPick?: (slug: string | null) => void,
  ) {
    super();
  }

  override get title(): string {
    return this.picker?.title ?? t("Browser.title");
  }

  protected override get handlers(): Handlers<never> {
    return HANDLERS;
  }

  get #types(): ItemType[] {
    const { families = ["move", "gear"], only } = this.picker ?? {};
    return only ? [only] : families.flatMap((family): ItemType[] => (family === "gear" ? [...CARRIED] : [family]));
  }

  async list(shown = PAGE): Promise<void> {
    this.shown = shown;
    await this.render({ parts: ["list"] });
  }

  async choose(slug: string): Promise<void> {
    this.onPick?.(slug);
    await this.close();
  }

  async create(): Promise<void> {
    const types = this.#types;
    const choices = choicesOf(types, (type) => typeName("Item", type));
    const made = await prompt({
      title: t("Sheet.create"),
      confirm: t("Browser.create"),
      fields: () => [
        { type: "text", name: "name", label: t("Sheet.name"), value: this.#query },
        {
          type: "radios",
          name: "type",
          label: t("Browser.facet.kind"),
          value: types[0],
          choices,
          hidden: types.length < 2,
        },
      ],
      submit: (answers) => {
        const type = types.find((one) => one === answers.text("type")) ?? types[0] ?? "move";
        return createContent(type, answers.text("name") ?? "", type === "move" ? this.picker?.preset : {});
      },
    });
    if (!made) return;
    if (this.picker) await this.choose(itemStateOf(made).slug);
    await openLinked(made.uuid);
  }

  protected override async _prepareContext({ parts }: PartOptions): Promise<BrowserContext> {
    const library = await loadLibrary();
    if (this.#index?.library !== library) {
      const items = this.#types.flatMap((type) => library.all(type)).filter(isListed);
      this.#index = { library, entries: searchIndexOf(items, library) };
    }
    const { entries } = this.#index;
    const facets = (parts.includes("filters") ? FACETS : []).map((id) => {
      const values = unique(entries.flatMap((entry) => entry.facets[id]));
      if (!values.includes(this.filters[id] ?? "")) delete this.filters[id];
      const choices = values
        .map((value) => ({ value, label: facetLabel(id, value, library), chosen: value === this.filters[id] }))
        .sort((a, b) => a.label.localeCompare(b.label));
      return { id, label: t(`Browser.facet.${id}`), any: t(`Browser.any.${id}`), choices };
    });
    const found = search(entries, this.#query, this.filters);
    return {
      query: this.#query,
      facets: facets.filter(({ id, choices }) => choices.length > 1 || this.filters[id]),
      picking: !!this.picker,
      mayCreate: game.user.isGM && (!this.picker || !!this.picker.preset),
      mayManage: game.user.isGM && !this.picker,
      count: t("Browser.count", { found: found.length, all: entries.length }),
      rows: await Promise.all(
        found
          .slice(0, this.shown)
          .map(({ item }) => rowView(item, library, this.expanded.has(item.uuid), !!this.picker)),
      ),
      more: found.length > this.shown,
    };
  }

  protected override async _onFirstRender(context: BrowserContext, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      if (!(target as Element).matches("[type=search]")) return;
      this.#query = (target as HTMLInputElement).value;
      void this.list();
    });
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const uuid = dataOf(target as Element, "uuid");
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    });
    this.element.querySelector<HTMLElement>("[type=search]")?.focus();
  }

  /** Only a change in the library alters the filters, and a redraw of them would disturb typing. */
  override refresh(): void {
    void loadLibrary().then((library) => this.render(library === this.#index?.library ? { parts: ["list"] } : {}));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.onPick?.(null);
  }
}

let browser: ItemBrowser | undefined;

export async function openBrowser(): Promise<void> {
  await (browser ??= new ItemBrowser()).render({ force: true });
}

/** The slug of the item that is chosen, or null. */
export function pickItem(picker: PickerOptions): Promise<string | null> {
  return new Promise((onPick, fail) => void new ItemBrowser(picker, onPick).render({ force: true }).catch(fail));
}
