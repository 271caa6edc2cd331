import { loadLibrary, type Library } from "../../library/library.ts";
import { explain, t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import type { Pasted } from "../../authoring/paste/parse.ts";
import { Refusal } from "../../util/refusal.ts";
import { slugify } from "../../util/slug.ts";
import { act, dataOf, notify } from "../kit/act.ts";
import { itemText } from "../views/item.ts";
import { type Handlers, DarkSolAppMixin, type PartOptions } from "../kit/window.ts";
import { createMoves } from "./create.ts";
import { doubtText, readPaste } from "./read.ts";

const PAGE = 40;
const MOST_WARNINGS = 12;
const PAUSE_IN_TYPING = 250;

class PasteWindow extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "darksol-paste",
    classes: ["ds-paste"],
    position: { width: 560, height: 700 },
    window: { title: "DARKSOL.Paste.title", resizable: true },
  };
  static override PARTS = {
    text: { template: template("paste/text") },
    moves: { template: template("paste/moves"), scrollable: [""] },
    footer: { template: template("paste/footer") },
  };

  #text = "";
  #read: Pasted[] = [];
  #problem = "";
  #folder = t("Paste.defaultFolder");
  #shown = PAGE;
  #busy = false;
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** By the slug that a move was read with, so that mending the text keeps these choices. */
  readonly #names = new Map<string, string>();
  readonly #ticks = new Map<string, boolean>();

  protected override get handlers(): Handlers<never> {
    const inputOf = (control: HTMLElement): HTMLInputElement => control as HTMLInputElement;
    return {
      tick: (_, control) => {
        this.#ticks.set(dataOf(control, "key"), inputOf(control).checked);
        this.refresh();
      },
      rename: (_, control) => {
        const name = inputOf(control).value.trim();
        if (!slugify(name)) throw new Refusal("pasteNoName");
        this.#names.set(dataOf(control, "key"), name);
        this.refresh();
      },
      folder: (_, control) => (this.#folder = inputOf(control).value.trim()),
      more: () => {
        this.#shown += PAGE;
        this.refresh();
      },
      create: () => this.#create(),
    };
  }

  /** The text and the folder are never redrawn, so that typing and undo in them are left alone. */
  override refresh(): void {
    void this.render({ parts: ["moves", "footer"] });
  }

  #isTicked({ move, doubts }: Pasted): boolean {
    return this.#ticks.get(move.slug) ?? !doubts.some(({ reason }) => reason === "notAMove");
  }

  #renamed(pasted: Pasted): Pasted {
    const name = this.#names.get(pasted.move.slug);
    if (!name) return pasted;
    const doubts = pasted.doubts.filter(({ reason }) => reason !== "unnamed" && reason !== "sameName");
    return { ...pasted, doubts, move: { ...pasted.move, name, slug: slugify(name) } };
  }

  get #chosen(): Pasted[] {
    return this.#read.filter((pasted) => this.#isTicked(pasted)).map((pasted) => this.#renamed(pasted));
  }

  async #viewOf(pasted: Pasted, library: Library): Promise<object> {
    const { move, doubts, source } = this.#renamed(pasted);
    const replaced = library.findMove(move.slug);
    const warnings = doubts.slice(0, MOST_WARNINGS).map(doubtText);
    if (doubts.length > MOST_WARNINGS) warnings.push(t("Paste.moreWarnings", { count: doubts.length - MOST_WARNINGS }));
    return {
      key: pasted.move.slug,
      name: move.name,
      ticked: this.#isTicked(pasted),
      overrides: replaced && t("Paste.overrides", { name: replaced.name }),
      warnings,
      source,
      text: await itemText({ ...move, type: "move", id: "", uuid: "", img: "", sort: 0 }, library),
    };
  }

  protected override async _prepareContext(): Promise<object> {
    const library = await loadLibrary();
    const moves = await Promise.all(this.#read.slice(0, this.#shown).map((pasted) => this.#viewOf(pasted, library)));
    const chosen = this.#chosen;
    return {
      moves,
      hidden: this.#read.length - moves.length,
      problem: this.#problem,
      folder: this.#folder,
      count: chosen.length,
      overriding: chosen.filter(({ move }) => library.findMove(move.slug)).length,
      create: t(chosen.length === 1 ? "Paste.createOne" : "Paste.create", { count: chosen.length }),
    };
  }

  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const box = this.element.querySelector("textarea");
    box?.addEventListener("input", () => {
      this.#text = box.value;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => void act(() => this.#parse()), PAUSE_IN_TYPING);
    });
    box?.focus();
  }

  async #parse(): Promise<void> {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    try {
      [this.#read, this.#problem] = [await readPaste(this.#text), ""];
    } catch (error) {
      [this.#read, this.#problem] = [[], explain(error)];
    }
    this.refresh();
  }

  async #create(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      if (this.#pause) await this.#parse();
      const chosen = this.#chosen;
      if (!chosen.length) return;
      await createMoves(chosen, this.#folder);
      notify("info", t(chosen.length === 1 ? "Paste.createdOne" : "Paste.created", { count: chosen.length }));
      await this.close();
    } finally {
      this.#busy = false;
    }
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    clearTimeout(this.#pause);
    current = undefined;
  }
}

let current: PasteWindow | undefined;

/** A second click brings the open window forward, with its text as it was. */
export async function openPaste(): Promise<void> {
  await (current
    ? current.render({ force: true, parts: ["moves"] })
    : (current = new PasteWindow()).render({ force: true }));
}
