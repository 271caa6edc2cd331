import { type GameActor, type GameItem, update } from "../../platform/documents.ts";
import { Refusal, wholeNumber } from "../../util/refusal.ts";
import { act, typedNumber } from "../kit/act.ts";
import { enrich } from "../kit/templates.ts";
import { DarkSolAppMixin, type PartOptions, type Window } from "../kit/window.ts";

export declare class Sheet<D> extends Window {
  readonly document: D;
  readonly isEditable: boolean;
  /** The context for the partial "ds-prose". */
  prose(field: string, html: string): Promise<object>;
}

/** A number typed into a field with `data-amount`, which names it in the refusal. */
export function amountIn(input: HTMLInputElement): number {
  const { amount = "", min = "0", max = "999" } = input.dataset;
  return wholeNumber(typedNumber(input.value), amount, Number(min), Number(max));
}

function valueOf(input: HTMLInputElement): unknown {
  if (input.type === "checkbox") return input.checked;
  if (input.name === "name" && !input.value.trim()) throw new Refusal("needsName");
  if ("list" in input.dataset)
    return input.value
      .split(",")
      .map((word) => word.trim())
      .filter(Boolean);
  if ("optional" in input.dataset && !input.value.trim()) return null;
  return input.dataset.amount ? amountIn(input) : input.value;
}

/** What all our document sheets share. `base` is Foundry's actor or item sheet. */
export function DarkSolSheetMixin<D extends GameActor | GameItem>(base: object): typeof Sheet<D> {
  class OurSheet extends (DarkSolAppMixin(base) as typeof Sheet<D>) {
    static override DEFAULT_OPTIONS = {
      classes: ["ds-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    /** The portrait that Foundry's file picker will write to, even if a redraw has replaced it meanwhile. */
    #picking?: { portrait: Element; was: string | null };

    protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("click", ({ target }) => {
        const portrait = (target as Element).closest("[data-edit=img]");
        if (portrait) this.#picking = { portrait, was: portrait.getAttribute("src") };
      });
    }

    /** Foundry submits the whole form after a picture is picked, and on Enter. Every other field saves itself. */
    protected _processFormData(): object {
      const img = this.#picking?.portrait.getAttribute("src");
      if (!img || img === this.#picking?.was) return {};
      this.#picking = undefined;
      return { img };
    }

    /** An open editor is left alone, so that its text and caret survive whatever else happens to the document. */
    protected override _configureRenderOptions(options: PartOptions): void {
      super._configureRenderOptions(options);
      if (!this.rendered) return;
      const editors = [...this.element.querySelectorAll<HTMLElement & { open: boolean }>("prose-mirror")];
      const busy = editors
        .filter(({ open }) => open)
        .map((editor) => editor.closest<HTMLElement>("[data-application-part]"));
      options.parts = options.parts.filter(
        (part) => !busy.some((element) => element?.dataset.applicationPart === part),
      );
    }

    /** Saves the one field that changed. The whole form would overwrite what other users have just done. */
    protected override _onChangeForm(config: object, event: Event): void {
      const input = event.target as HTMLInputElement;
      // Foundry saves the revealing of a secret itself.
      if (input.localName === "secret-block") return super._onChangeForm(config, event);
      if (!input.name || input.dataset.change || !this.isEditable) return;
      void act(async () => {
        try {
          await update(this.document, { [input.name]: valueOf(input) });
        } catch (error) {
          // An editor keeps its text, so that it can be saved again. A refused value goes back to what is stored.
          if (error instanceof Refusal) this.refresh();
          throw error;
        }
      });
    }

    override async prose(field: string, html: string): Promise<object> {
      const { document, isEditable: editable } = this;
      return { name: `system.${field}`, html, enriched: await enrich(html, document), uuid: document.uuid, editable };
    }
  }
  return OurSheet;
}
