import { npcOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { t } from "../../platform/i18n.ts";
import { hitPointsAt, fullStateOf } from "../../play/actors.ts";
import { isExposed } from "../../play/sight.ts";
import { healthOf } from "../../play/harm/statuses.ts";
import { CARRIED, ofType } from "../../rules/actors/items.ts";
import { armorSum } from "../../rules/harm/armor.ts";
import { NPC_DEAD } from "../../rules/harm/sol.ts";
import { SIZES } from "../../rules/stats.ts";
import { dataOf } from "../kit/act.ts";
import { promptAttack } from "../prompts/harm.ts";
import { pips } from "../views/sol.ts";
import { amountText } from "../views/words.ts";
import type { Handlers } from "../kit/window.ts";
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
  const actorState = fullStateOf(actor, library);
  const armor = armorSum(actorState);
  const exposed = isExposed(actor);
  const hp = hitPointsAt(actor);
  const carried = ofType(actorState.ownedItems, ...CARRIED).filter(({ type }) => exposed || type !== "armor");
  const fight = { action: "attack", label: t("Harm.attack") };
  return {
    npc,
    exposed,
    armed: carried.some(({ type }) => type === "weapon"),
    isGM: game.user.isGM,
    mayRead: sheet.isEditable || game.user.isGM,
    hp: hp && { max: hp.max, value: hp.max - hp.damage },
    harm: pips(npc.harm.value, NPC_DEAD, "Sheet.harmMark"),
    health: t(`Health.${healthOf(actor)}`),
    armor: { value: armor.value, hint: amountText(armor.parts) || t("Gear.noArmor") },
    sizes: SIZES.map((value) => ({ value, label: t(`Size.${value}`), chosen: value === npc.size })),
    gear: await Promise.all(carried.map((item) => gearRow(sheet, item, library, fight))),
    moves: await Promise.all(
      ofType(actorState.ownedItems, "move").map(async (move) => ({
        ...(await sheet.row(move, library)),
        trigger: move.trigger,
      })),
    ),
  };
}
