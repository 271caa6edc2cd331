import { itemStateOf } from "../../data/read.ts";
import type { GameItem } from "../../platform/documents.ts";
import { t, typeName } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { world } from "../../play/world.ts";
import { showItem } from "../../rules/engine/cards/post.ts";
import type { Editor } from "../homebrew/editor.ts";
import { dataOf } from "../kit/act.ts";
import type { Handlers, PartOptions } from "../kit/window.ts";
import { openLinked } from "../views/item.ts";
import { DarkSolSheetMixin } from "./sheet.ts";

const HANDLERS: Handlers<DarkSolItemSheet> = {
  open: (_sheet, control) => openLinked(dataOf(control, "uuid")),
  show: (sheet) => showItem(world, itemStateOf(sheet.document)),
};

/** Wide enough for the fields and their preview side by side. */
const EDITOR_SIZE = { width: 920, height: 740 };

export class DarkSolItemSheet extends DarkSolSheetMixin<GameItem>(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = { classes: ["ds-item"], position: { width: 560, height: 620 } };
  static override PARTS = {
    top: { template: template("sheets/item") },
    body: { template: template("homebrew/editor"), scrollable: ["", ".ds-tab.active", ".ds-aside"] },
    description: { template: template("sheets/item-description") },
  };

  #editor?: Editor;

  protected override get handlers(): Handlers<never> {
    return { ...this.#editor?.handlers, ...HANDLERS };
  }

  protected override _configureRenderOptions(options: PartOptions): void {
    if (!this.#editor && this.isEditable) Object.assign(options, { position: { ...EDITOR_SIZE } });
    super._configureRenderOptions(options);
  }

  protected override async _prepareContext(): Promise<object> {
    const { Editor } = await import("../homebrew/editor.ts");
    const context = await (this.#editor ??= new Editor(this)).context();
    const item = itemStateOf(this.document);
    return {
      ...context,
      item,
      editable: this.isEditable,
      kind: typeName("Item", item.type),
      origin: t(`Origin.${item.origin}`),
      description: await this.prose("description", item.description),
    };
  }

  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#editor?.listen();
  }

  protected override async _onRender(context: object, options: PartOptions): Promise<void> {
    await super._onRender(context, options);
    this.#editor?.drawn();
  }
}
