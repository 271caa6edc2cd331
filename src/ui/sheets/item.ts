import { belongingOf } from "../../data/read.ts";
import { library } from "../../library/shelves.ts";
import type { GameItem } from "../../platform/documents.ts";
import { t, typeName } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { showItem } from "../../play/record.ts";
import { ARMOR_KINDS, MATERIALS } from "../../rules/content/gear.ts";
import { dataOf } from "../act.ts";
import { itemText, openLinked } from "../views/item.ts";
import type { Handlers } from "../window.ts";
import { ourSheet } from "./sheet.ts";

const HANDLERS: Handlers<ItemSheet> = {
  open: (_sheet, control) => openLinked(dataOf(control, "uuid")),
  show: (sheet) => showItem(belongingOf(sheet.document)),
};

export class ItemSheet extends ourSheet<GameItem>(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = { classes: ["ds-item"], position: { width: 560, height: 620 } };
  static override PARTS = {
    body: { template: template("sheets/item") },
    description: { template: template("sheets/item-description") },
  };

  protected override get handlers(): Handlers<never> {
    return HANDLERS;
  }

  protected override async _prepareContext(): Promise<object> {
    const item = belongingOf(this.document);
    const editable = this.isEditable;
    const chosen = (values: readonly string[], value: string, label: (value: string) => string): object[] =>
      values.map((one) => ({ value: one, label: label(one), chosen: one === value }));
    return {
      item,
      editable,
      is: { [item.type]: true, carried: "quantity" in item },
      kind: typeName("Item", item.type),
      origin: t(`Origin.${item.origin}`),
      tags: "tags" in item && item.tags.join(", "),
      materials: item.type === "weapon" && chosen(MATERIALS, item.material, (m) => t(`Material.${m}`)),
      armorKinds: item.type === "armor" && chosen(ARMOR_KINDS, item.kind, (kind) => t(`ArmorKind.${kind}.name`)),
      text: await itemText(editable ? { ...item, description: "" } : item, await library()),
      description: await this.prose("description", item.description),
    };
  }
}
