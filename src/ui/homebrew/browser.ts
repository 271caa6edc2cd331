import { itemStateOf } from "../../data/read.ts";
import { loadLibrary, type Library } from "../../library/library.ts";
import { t, typeName } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { myCharacters } from "../../play/actors.ts";
import { equip } from "../../play/characters/equip.ts";
import { createContent, inWorld } from "../../play/content/homebrew.ts";
import { type ItemState, CARRIED, type ItemType, ofType } from "../../rules/actors/items.ts";
import { COMMON_CATEGORIES } from "../../rules/content/move.ts";
import { type Facet, FACETS, type Listing, listingsOf, search } from "../../authoring/editor/search.ts";
import { referent } from "../../authoring/editor/senses.ts";
import { Refusal } from "../../util/refusal.ts";
import type { Family } from "../../util/shape.ts";
import { isOneOf } from "../../rules/stats.ts";
import { unique } from "../../rules/sum.ts";
import { dataOf, notify } from "../kit/act.ts";
import { choicesOf, chooseOne, prompt } from "../prompts/prompt.ts";
import { profileOf } from "../views/gear.ts";
import { itemText, openLinked } from "../views/item.ts";
import { type Handlers, DarkSolAppMixin, type PartOptions } from "../kit/window.ts";

/** Rows are drawn this many at a time, however many match. */
const PAGE = 60;

/** What an editor asks the browser for. */
export interface Wanted {
  title: string;
  families: Family[];
  only?: ItemType;
  /** Allows making a new item on the spot. A move starts with these fields. */
  preset?: object;
}

/** The library holds every world item, so that references work. Players are shown only those that they may see. */
function isListed(item: ItemState): boolean {
  if (game.user.isGM) return true;
  if (item.type === "move" && item.category === "npc") return false;
  return !inWorld(item) || !!game.items.get(item.id)?.visible;
}

function facetLabel(facet: Facet, value: string, library: Library): string {
  if (facet === "kind") return typeName("Item", value);
  if (facet === "theme") return referent(["theme", "race"], value, library)?.name ?? value;
  if (facet === "source") return game.packs.get(value)?.title ?? t("Browser.world");
  return t(`${facet === "stat" ? "Addend" : "Origin"}.${value}`);
}

function badgeOf(item: ItemState, library: Library): string {
  if (item.type !== "move") {
    const price = "price" in item && (item.price ? t("Gear.price", { amount: item.price }) : t("Gear.trifle"));
    return [typeName("Item", item.type), price].filter(Boolean).join(" · ");
  }
  const home = referent(["theme", "race"], item.owner, library)?.name ?? t(`Category.${item.category}`);
  return [home, unique(item.rolls.map(({ stat }) => t(`Addend.${stat}`))).join("/")].filter(Boolean).join(" · ");
}

function noteOf(item: ItemState): string {
  if (item.type === "move") return item.trigger;
  if (item.type === "theme") return item.summary;
  return ofType([item], ...CARRIED)
    .flatMap(profileOf)
    .map(({ name }) => name)
    .join(" · ");
}

const HANDLERS: Handlers<Browser> = {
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
    const { held } = await equip(actor, [item]);
    notify("info", t(held.length ? "Sheet.alreadyHas" : "Browser.taken", { name: actor.name, items: item.name }));
  },
  common: async () => (await import("./common.ts")).openCommonMoves(),
};

/** Every move and piece of gear, to search and drag. An editor uses it to pick one item of any type. */
class Browser extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-browser"],
    window: { resizable: true },
    position: { width: 640, height: 660 },
  };
  static override PARTS = {
    filters: { template: template("homebrew/browser-filters") },
    list: { template: template("homebrew/browser-list"), scrollable: [""] },
  };

  readonly filters: Partial<Record<Facet, string>> = {};
  readonly expanded = new Set<string>();
  shown = PAGE;
  #query = "";
  #index?: { library: Library; listings: Listing[] };

  constructor(
    private readonly wanted?: Wanted,
    private readonly settle?: (slug: string | null) => void,
  ) {
    super();
  }

  override get title(): string {
    return this.wanted?.title ?? t("Browser.title");
  }

  protected override get handlers(): Handlers<never> {
    return HANDLERS;
  }

  get #types(): ItemType[] {
    const { families = ["move", "gear"], only } = this.wanted ?? {};
    return only ? [only] : families.flatMap((family): ItemType[] => (family === "gear" ? [...CARRIED] : [family]));
  }

  async list(shown = PAGE): Promise<void> {
    this.shown = shown;
    await this.render({ parts: ["list"] });
  }

  async choose(slug: string): Promise<void> {
    this.settle?.(slug);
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
        return createContent(type, answers.text("name") ?? "", type === "move" ? this.wanted?.preset : {});
      },
    });
    if (!made) return;
    if (this.wanted) await this.choose(itemStateOf(made).slug);
    await openLinked(made.uuid);
  }

  async #row({ item }: Listing, library: Library): Promise<object> {
    const { uuid, name, img, slug, type } = item;
    const open = this.expanded.has(uuid);
    const common = item.type === "move" && isOneOf(COMMON_CATEGORIES, item.category);
    return {
      uuid,
      name,
      img,
      slug,
      type,
      badge: badgeOf(item, library),
      note: noteOf(item),
      homebrew: item.origin === "homebrew",
      text: open && (await itemText(item, library)),
      mayTake: open && !this.wanted && !common && myCharacters().length > 0,
    };
  }

  protected override async _prepareContext({ parts }: PartOptions): Promise<object> {
    const library = await loadLibrary();
    if (this.#index?.library !== library) {
      const items = this.#types.flatMap((type) => library.all(type)).filter(isListed);
      this.#index = { library, listings: listingsOf(items, library) };
    }
    const { listings } = this.#index;
    const facets = (parts.includes("filters") ? FACETS : []).map((id) => {
      const values = unique(listings.flatMap((listing) => listing.facets[id]));
      if (!values.includes(this.filters[id] ?? "")) delete this.filters[id];
      const choices = values
        .map((value) => ({ value, label: facetLabel(id, value, library), chosen: value === this.filters[id] }))
        .sort((a, b) => a.label.localeCompare(b.label));
      return { id, label: t(`Browser.facet.${id}`), any: t(`Browser.any.${id}`), choices };
    });
    const found = search(listings, this.#query, this.filters);
    return {
      query: this.#query,
      facets: facets.filter(({ id, choices }) => choices.length > 1 || this.filters[id]),
      picking: !!this.wanted,
      mayCreate: game.user.isGM && (!this.wanted || !!this.wanted.preset),
      mayManage: game.user.isGM && !this.wanted,
      count: t("Browser.count", { found: found.length, all: listings.length }),
      rows: await Promise.all(found.slice(0, this.shown).map((listing) => this.#row(listing, library))),
      more: found.length > this.shown,
    };
  }

  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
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
    this.settle?.(null);
  }
}

let browser: Browser | undefined;

export async function openBrowser(): Promise<void> {
  await (browser ??= new Browser()).render({ force: true });
}

/** The slug of the item that is chosen, or null. */
export function pickItem(wanted: Wanted): Promise<string | null> {
  return new Promise((settle, fail) => void new Browser(wanted, settle).render({ force: true }).catch(fail));
}
