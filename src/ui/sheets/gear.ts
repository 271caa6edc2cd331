import { itemStateOf } from "../../data/read.ts";
import { createItems } from "../../platform/documents.ts";
import { t, typeName } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { type Carried, CARRIED, ofType } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { hasWord } from "../../rules/content/situation.ts";
import { resupply } from "../../rules/engine/characters/gear.ts";
import { isWearable, runsOut } from "../../rules/gear/gear.ts";
import { isOneOf } from "../../rules/stats.ts";
import type { Handlers } from "../kit/window.ts";
import { profileOf } from "../views/gear.ts";
import { openLinked } from "../views/item.ts";
import { type ActorSheet, itemAt, updateItem } from "./actor.ts";
import { amountIn } from "./sheet.ts";

/** A row for the partial "ds-gear-row". `fight` is what its button does, if it is a weapon. */
export async function gearRow(sheet: ActorSheet, item: Carried, library: Library, fight: object): Promise<object> {
  const kind = hasWord(item.tags, "refill") ? "refill" : "reload";
  return {
    ...(await sheet.row(item, library)),
    tags: profileOf(item),
    quantity: item.quantity,
    counted: item.quantity !== 1,
    idle: item.quantity === 0 || item.spent,
    wear: isWearable(item) && { on: item.worn, label: t(item.worn ? "Gear.worn" : "Gear.carried") },
    load: (item.spent || runsOut(item.tags)) && {
      on: !item.spent,
      label: t(item.spent ? `Gear.${kind}` : "Gear.ready"),
    },
    uses: item.type === "gear" &&
      item.uses.max > 0 && { ...item.uses, label: t(item.stock ? "Addend.stock" : "Gear.uses") },
    resupply: item.type === "gear" && item.resupply > 0 && t("Gear.resupply", { amount: item.resupply }),
    fight: item.type === "weapon" && item.quantity > 0 && fight,
  };
}

const isOn = (control: HTMLElement): boolean => control.ariaPressed === "true";

export const GEAR_HANDLERS: Handlers<ActorSheet> = {
  wear: (sheet, control) => updateItem(sheet, control, { worn: !isOn(control) }),
  load: (sheet, control) => updateItem(sheet, control, { spent: isOn(control) }),
  quantity: (sheet, control) => updateItem(sheet, control, { quantity: amountIn(control as HTMLInputElement) }),
  uses: (sheet, control) => updateItem(sheet, control, { uses: { value: amountIn(control as HTMLInputElement) } }),
  resupply: (sheet, control) => {
    const [gear] = ofType([itemStateOf(itemAt(sheet, control))], "gear");
    return gear && resupply(world, sheet.document.uuid, gear);
  },
  create: async (sheet, control) => {
    const type = control.dataset.value ?? "";
    const system = isOneOf(CARRIED, type) ? { tags: type === "weapon" ? ["hand"] : [], worn: type === "armor" } : {};
    const [item] = await createItems(sheet.document, [{ name: typeName("Item", type), type, system }]);
    if (item) await openLinked(item.uuid);
  },
};
