import { createItems, editSystem } from "../../../platform/documents.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { CARRIED, ofType } from "../../../rules/content/items.ts";
import type { Character } from "../../../rules/actors/character.ts";
import { armorSum } from "../../../rules/harm/armor.ts";
import { dataOf } from "../../kit/act.ts";
import { promptCustomWeapon } from "../../prompts/custom-weapon.ts";
import { promptArmorAdjustment, promptGift } from "../../prompts/gear.ts";
import { amountText } from "../../views/words.ts";
import { GEAR_HANDLERS, gearRow } from "../gear.ts";
import type { Reading, SheetPart } from "./tab.ts";

/** A weapon's button makes the common move for fighting with it. */
export function fightButton({ library }: Reading): object {
  const move = library.common.find(({ category, armed }) => category === "fighting" && armed);
  return { action: "roll", move: move?.slug, label: t("Gear.fight"), hint: move?.name };
}

export const GEAR: SheetPart = {
  id: "gear",
  context: async (reading) => {
    const { sheet, character, known, library } = reading;
    const armor = armorSum(known.state);
    const lists = await Promise.all(
      CARRIED.map(async (type) => {
        const items = ofType(known.state.items, type);
        return [
          type,
          await Promise.all(items.map((item) => gearRow(sheet, item, library, fightButton(reading)))),
        ] as const;
      }),
    );
    return {
      ...Object.fromEntries(lists),
      armorSum: armor.parts.length
        ? t("Gear.armorSum", { sum: amountText(armor.parts), amount: armor.value })
        : t("Gear.noArmor"),
      adjustments: Object.entries(character.armor.adjustments).map(([id, { amount, note }]) => ({
        id,
        note,
        amount: signed(amount),
      })),
      isGM: game.user.isGM,
      mayGive: true,
    };
  },
  handlers: {
    ...GEAR_HANDLERS,
    give: (sheet, control) => promptGift(sheet.document, [dataOf(control, "item-id")]),
    adjustArmor: (sheet) => promptArmorAdjustment(sheet.document),
    removeAdjustment: (sheet, control) =>
      editSystem<Character>(sheet.document, ({ armor }) => {
        delete armor.adjustments[dataOf(control, "key")];
      }),
    build: async (sheet) => {
      const weapon = await promptCustomWeapon();
      if (weapon) await createItems(sheet.document, [weapon]);
    },
  },
};
