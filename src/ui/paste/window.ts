import type { PastedMove } from "../../authoring/paste/parse.ts";
import { loadLibrary } from "../../library/library.ts";
import { explain, t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import type { Library } from "../../rules/content/library.ts";
import { Refusal } from "../../util/refusal.ts";
import { slugify } from "../../util/slug.ts";
import { act, dataOf, notify } from "../kit/act.ts";
import { DarkSolAppMixin, type Handlers, type PartOptions } from "../kit/window.ts";
import { itemText } from "../views/item.ts";
import { createMoves } from "./create.ts";
import { readPaste, warningText } from "./read.ts";

const PAGE = 40;
const MAX_WARNINGS = 12;
const PARSE_DELAY_MS = 250;

interface MoveView {
  key: string;
  name: string;
  ticked: boolean;
  overrides?: string;
  warnings: string[];
  source: string;
  text: Awaited<ReturnType<typeof itemText>>;
}

interface PasteContext {
  moves: MoveView[];
  /** How many moves are not listed yet. */
  hidden: number;
  problem: string;
  folder: string;
  /** How many are ticked, and how many of those would replace a move. */
  count: number;
  overriding: number;
  /** The label of the button. */
  create: string;
}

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
  #moves: PastedMove[] = [];
  #problem = "";
  #folder = t("Paste.defaultFolder");
  #shown = PAGE;
  #busy = false;
  #parseTimer: ReturnType<typeof setTimeout> | undefined;
  /** Keyed by the slug that the parser gave a move, so that these choices survive edits to the text. */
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

  #isTicked({ move, warnings }: PastedMove): boolean {
    return this.#ticks.get(move.slug) ?? !warnings.some(({ reason }) => reason === "notAMove");
  }

  #renamed(pasted: PastedMove): PastedMove {
    const name = this.#names.get(pasted.move.slug);
    if (!name) return pasted;
    const warnings = pasted.warnings.filter(({ reason }) => reason !== "unnamed" && reason !== "sameName");
    return { ...pasted, warnings, move: { ...pasted.move, name, slug: slugify(name) } };
  }

  get #chosen(): PastedMove[] {
    return this.#moves.filter((pasted) => this.#isTicked(pasted)).map((pasted) => this.#renamed(pasted));
  }

  async #viewOf(pasted: PastedMove, library: Library): Promise<MoveView> {
    const { move, warnings, source } = this.#renamed(pasted);
    const replaced = library.findMove(move.slug);
    const shown = warnings.slice(0, MAX_WARNINGS).map(warningText);
    if (warnings.length > MAX_WARNINGS) shown.push(t("Paste.moreWarnings", { count: warnings.length - MAX_WARNINGS }));
    return {
      key: pasted.move.slug,
      name: move.name,
      ticked: this.#isTicked(pasted),
      overrides: replaced && t("Paste.overrides", { name: replaced.name }),
      warnings: shown,
      source,
      text: await itemText({ ...move, type: "move", id: "", uuid: "", img: "", sort: 0 }, library),
    };
  }

  protected override async _prepareContext(): Promise<PasteContext> {
    const library = await loadLibrary();
    const moves = await Promise.all(this.#moves.slice(0, this.#shown).map((pasted) => this.#viewOf(pasted, library)));
    const chosen = this.#chosen;
    return {
      moves,
      hidden: this.#moves.length - moves.length,
      problem: this.#problem,
      folder: this.#folder,
      count: chosen.length,
      overriding: chosen.filter(({ move }) => library.findMove(move.slug)).length,
      create: t(chosen.length === 1 ? "Paste.createOne" : "Paste.create", { count: chosen.length }),
    };
  }

  protected override async _onFirstRender(context: PasteContext, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const box = this.element.querySelector("textarea");
    box?.addEventListener("input", () => {
      this.#text = box.value;
      clearTimeout(this.#parseTimer);
      this.#parseTimer = setTimeout(() => void act(() => this.#parse()), PARSE_DELAY_MS);
    });
    box?.focus();
  }

  async #parse(): Promise<void> {
    clearTimeout(this.#parseTimer);
    this.#parseTimer = undefined;
    try {
      [this.#moves, this.#problem] = [await readPaste(this.#text), ""];
    } catch (error) {
      [this.#moves, this.#problem] = [[], explain(error)];
    }
    this.refresh();
  }

  async #create(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      if (this.#parseTimer) await this.#parse();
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
    clearTimeout(this.#parseTimer);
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
