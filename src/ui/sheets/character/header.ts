import { docOf, itemsOf } from "../../../data/read.ts";
import { editSystem, update } from "../../../platform/documents.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { houseRules } from "../../../platform/settings.ts";
import { icon } from "../../../platform/system.ts";
import { world } from "../../../play/world.ts";
import { type Character, STATUSES } from "../../../rules/actors/character.ts";
import { statSum } from "../../../rules/actors/state.ts";
import { improvementCost } from "../../../rules/advancement/improvements.ts";
import { CARRIED, ofType } from "../../../rules/content/items.ts";
import { confirmDeath } from "../../../rules/engine/harm/harm.ts";
import { letTimePass } from "../../../rules/engine/harm/heal.ts";
import { armorSum } from "../../../rules/harm/armor.ts";
import { markSegment } from "../../../rules/sol.ts";
import { DEBILITIES, isOneOf, STATS } from "../../../rules/stats.ts";
import { dataOf } from "../../kit/act.ts";
import { promptGift } from "../../prompts/gear.ts";
import { confirm } from "../../prompts/prompt.ts";
import { useMove } from "../../prompts/roll.ts";
import { pips, solView } from "../../views/sol.ts";
import { amountText, debilityName, sumText } from "../../views/words.ts";
import { woundsOnSheet } from "../../views/wounds.ts";
import { WOUND_HANDLERS } from "../wounds.ts";
import type { Reading, SheetPart } from "./tab.ts";

const EDITING = "editing";
const MOST_PIPS = 20;

function statsView({ character, known }: Reading): object[] {
  return STATS.map((stat) => {
    const { value, parts } = statSum(known.state, stat);
    const canWither = isOneOf(DEBILITIES, stat);
    return {
      ...known.state.sheet.stats[stat],
      stat,
      name: t(`Stat.${stat}.name`),
      short: t(`Addend.${stat}`),
      value: signed(value),
      img: icon("rolling-dices"),
      hint: [t(`Stat.${stat}.hint`), parts.length > 1 && sumText(parts)].filter(Boolean).join(" "),
      debility: canWither && { name: debilityName(stat), taken: character.debilities[stat] },
    };
  });
}

function context(reading: Reading): object {
  const { sheet, actor, character, known } = reading;
  const { xp, status } = character;
  const armor = armorSum(known.state);
  const [race, theme] = (["race", "theme"] as const).map((type) => ofType(known.state.items, type)[0]);
  const cost = improvementCost(character, houseRules());
  const xpPips = Math.min(MOST_PIPS, Math.max(cost, xp.value + 1));

  return {
    race,
    theme,
    editing: sheet.isEditable && sheet.expanded.has(EDITING),
    statuses: STATUSES.map((value) => ({ value, label: t(`Standing.${value}`), chosen: value === status })),
    standing: status !== "play" && t(`Standing.${status}`),
    sol: solView(known.state.sheet.harm.value),
    ...woundsOnSheet(docOf(actor)),
    dead: status === "dead",
    armor: { value: armor.value, hint: amountText(armor.parts) || t("Gear.noArmor") },
    eatsFlesh: character.flesh > 0 || known.moves.some(({ move }) => move.rolls.some(({ stat }) => stat === "flesh")),
    xp: pips(xp.value, xpPips, "Sheet.xpMark"),
    stats: statsView(reading),
  };
}

const marked = (control: HTMLElement): number => Number(control.dataset.value);

export const HEADER: SheetPart = {
  id: "header",
  context,
  handlers: {
    edit: (sheet) => {
      if (!sheet.expanded.delete(EDITING)) sheet.expanded.add(EDITING);
      return sheet.render({ parts: ["header"] });
    },
    roll: (sheet, control, event) => {
      const arm = dataOf(control, "weapon") || undefined;
      const following = dataOf(control, "following") || undefined;
      return useMove(
        sheet.document.uuid,
        dataOf(control, "roll"),
        { attack: arm, following },
        (event as MouseEvent).shiftKey,
      );
    },
    highlight: (sheet, control) =>
      update(sheet.document, {
        [`system.stats.${dataOf(control, "roll")}.highlighted`]: control.ariaPressed !== "true",
      }),
    markXp: (sheet, control) =>
      editSystem<Character>(sheet.document, ({ xp }) => {
        xp.value = markSegment(xp.value, marked(control));
      }),
    ...WOUND_HANDLERS,
    time: (sheet) => letTimePass(world, [sheet.document.uuid]),
    die: async ({ document: actor }) => {
      const details = { name: actor.name };
      if (await confirm(t("Death.title", details), t("Death.text", details), t("Death.confirm")))
        await confirmDeath(world, actor.uuid);
    },
    bequeath: ({ document: actor }) =>
      promptGift(
        actor,
        ofType(itemsOf(actor), ...CARRIED).map(({ id }) => id),
      ),
  },
};
