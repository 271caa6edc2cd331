import { editSystem, update } from "../../../platform/documents.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { houseRules } from "../../../platform/settings.ts";
import { icon } from "../../../platform/system.ts";
import { hitPointsAt } from "../../../play/actors.ts";
import { confirmDeath } from "../../../play/harm/harm.ts";
import { letTimePass } from "../../../play/harm/heal.ts";
import { healthOf } from "../../../play/harm/statuses.ts";
import { CARRIED, ofType } from "../../../rules/actors/items.ts";
import { type Character, STATUSES } from "../../../rules/actors/character.ts";
import { statSum } from "../../../rules/actors/state.ts";
import { armorSum } from "../../../rules/harm/armor.ts";
import { DEAD, markSegment, RAYS, SEGMENTS } from "../../../rules/harm/sol.ts";
import { improvementCost } from "../../../rules/house.ts";
import { DEBILITIES, isOneOf, STATS } from "../../../rules/stats.ts";
import { itemsOf } from "../../../data/read.ts";
import { dataOf } from "../../kit/act.ts";
import { promptGift } from "../../prompts/gear.ts";

import { confirm } from "../../prompts/prompt.ts";
import { useMove } from "../../prompts/roll.ts";
import { pips, solView } from "../../views/sol.ts";
import { amountText, debilityName, sumText } from "../../views/words.ts";
import { WOUND_HANDLERS } from "../wounds.ts";
import type { Reading, SheetPart } from "./tab.ts";

const EDITING = "editing";
const MOST_PIPS = 20;

function statsView({ character, known }: Reading): object[] {
  return STATS.map((stat) => {
    const { value, parts } = statSum(known.actorState, stat);
    const canWither = isOneOf(DEBILITIES, stat);
    return {
      ...known.actorState.sheet.stats[stat],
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
  const { harm, xp, status } = character;
  const armor = armorSum(known.actorState);
  const [race, theme] = (["race", "theme"] as const).map((type) => ofType(known.actorState.ownedItems, type)[0]);
  const cost = improvementCost(character, houseRules());
  const xpPips = Math.min(MOST_PIPS, Math.max(cost, xp.value + 1));
  const hp = hitPointsAt(actor);
  return {
    race,
    theme,
    editing: sheet.isEditable && sheet.expanded.has(EDITING),
    statuses: STATUSES.map((value) => ({ value, label: t(`Standing.${value}`), chosen: value === status })),
    standing: status !== "play" && t(`Standing.${status}`),
    sol: solView(known.actorState.sheet.harm.value),
    hp: hp && { max: hp.max, value: hp.max - hp.damage },
    health: t(`Health.${healthOf(actor)}`),
    mayStabilize: !hp && harm.value > RAYS && harm.value < SEGMENTS,
    dying: !hp && harm.value === SEGMENTS && status !== "dead",
    out: !!hp && hp.damage >= hp.max && status !== "dead",
    awaitsDeath: !hp && harm.value >= DEAD && status !== "dead",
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
      return useMove(sheet.document, dataOf(control, "roll"), { arm, following }, (event as MouseEvent).shiftKey);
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
    time: (sheet) => letTimePass([sheet.document]),
    die: async ({ document: actor }) => {
      const details = { name: actor.name };
      if (await confirm(t("Death.title", details), t("Death.text", details), t("Death.confirm")))
        await confirmDeath(actor);
    },
    bequeath: ({ document: actor }) =>
      promptGift(
        actor,
        ofType(itemsOf(actor), ...CARRIED).map(({ id }) => id),
      ),
  },
};
