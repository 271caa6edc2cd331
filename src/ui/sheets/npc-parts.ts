import { docOf, npcOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { t } from "../../platform/i18n.ts";
import { isExposed } from "../../play/sight.ts";
import { world } from "../../play/world.ts";
import { CARRIED, ofType } from "../../rules/content/items.ts";
import { fullStateOf } from "../../rules/engine/actors.ts";
import { armorSum } from "../../rules/harm/armor.ts";
import { NPC_DEAD } from "../../rules/sol.ts";
import { SIZES } from "../../rules/stats.ts";
import { dataOf } from "../kit/act.ts";
import type { Handlers } from "../kit/window.ts";
import { promptAttack } from "../prompts/harm.ts";
import { pips } from "../views/sol.ts";
import { amountText } from "../views/words.ts";
import { woundsOnSheet } from "../views/wounds.ts";
import { type ActorSheet, ROW_HANDLERS } from "./actor.ts";
import { GEAR_HANDLERS, gearRow } from "./gear.ts";
import { WOUND_HANDLERS } from "./wounds.ts";

export const HANDLERS: Handlers<ActorSheet> = {
  ...ROW_HANDLERS,
  ...GEAR_HANDLERS,
  ...WOUND_HANDLERS,
  attack: (sheet, control) => promptAttack(sheet.document, dataOf(control, "item-id") || undefined),
};

export async function npcContext(sheet: ActorSheet, part: string): Promise<object> {
  const actor = sheet.document;
  const npc = npcOf(actor);
  if (!npc) return {};
  if (part === "notes") {
    return {
      description: await sheet.prose("description", npc.description),
      notes: game.user.isGM && (await sheet.prose("notes", npc.notes)),
    };
  }

  const library = await loadLibrary();
  const actorState = fullStateOf(world, docOf(actor), library);
  const armor = armorSum(actorState);
  const exposed = isExposed(actor);

  const carried = ofType(actorState.items, ...CARRIED).filter(({ type }) => exposed || type !== "armor");
  const fight = { action: "attack", label: t("Harm.attack") };
  return {
    npc,
    exposed,
    armed: carried.some(({ type }) => type === "weapon"),
    isGM: game.user.isGM,
    mayRead: sheet.isEditable || game.user.isGM,
    ...woundsOnSheet(docOf(actor)),
    harm: pips(npc.harm.value, NPC_DEAD, "Sheet.harmMark"),

    armor: { value: armor.value, hint: amountText(armor.parts) || t("Gear.noArmor") },
    sizes: SIZES.map((value) => ({ value, label: t(`Size.${value}`), chosen: value === npc.size })),
    gear: await Promise.all(carried.map((item) => gearRow(sheet, item, library, fight))),
    moves: await Promise.all(
      ofType(actorState.items, "move").map(async (move) => ({
        ...(await sheet.row(move, library)),
        trigger: move.trigger,
      })),
    ),
  };
}
