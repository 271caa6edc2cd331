import { t } from "../../platform/i18n.ts";
import { editCard } from "../../play/cards/cards.ts";
import { mayPick } from "../../rules/cards/rights.ts";
import type { Group } from "../../rules/rolls/group.ts";
import { type RollResult, readRoll } from "../../rules/rolls/read.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import { picksHeading } from "../views/move.ts";
import type { CardHandlers, Viewing } from "./viewing.ts";

/** With one pick to make, picking another option replaces the first. */
const swaps = ({ count, repeat }: Group): boolean => count === 1 && !repeat;

function groupView(group: Group, reading: RollResult, { card, viewer }: Viewing): object | [] {
  const mine = !card.undone && !group.automatic && mayPick(group, reading.roll, viewer);
  const options = group.options.map(({ id, text, cost }) => {
    const times = group.chosen.filter((chosen) => chosen === id).length;
    const affordable = !group.barred.includes(id) && (swaps(group) || cost <= group.count - group.used);
    return {
      id,
      text,
      times,
      cost: cost > 1 && t("Card.costs", { cost }),
      disabled: !mine || !(times || affordable),
      full: !mine || !affordable,
    };
  });
  // Onlookers see the whole list while a choice is owed, and afterwards only what was chosen. So does
  // everyone, once the blows that it shapes have fallen.
  const landed = reading.roll === card && Object.keys(card.blows).length > 0;
  const shown = (mine && !landed) || !group.done ? options : options.filter(({ times }) => times);
  if (!shown.length) return [];
  return {
    ...group,
    mine,
    // An extra that few will take stays folded, beside the choice that has to be made.
    folded:
      group.optional &&
      !group.used &&
      shown.length > 2 &&
      reading.happenings.some(({ consequence }) => consequence.type === "strike"),
    options: shown,
    heading: group.term ? t(`Question.${group.term}`) : picksHeading(group, group.automatic),
    tally: !group.automatic && !group.answer && t("Picks.tally", { used: group.used, count: group.count }),
  };
}

/** The text and choices of a roll, move by move. */
export function passagesView(reading: RollResult, viewing: Viewing): object[] {
  const many = reading.passages.length > 1;
  return reading.passages.map(({ section, texts, groups }) => ({
    name: (many || section.name !== reading.roll.move.name) && section.name,
    texts,
    groups: groups.flatMap((group) => groupView(group, reading, viewing)),
  }));
}

function repick(
  { message, card }: Viewing,
  control: HTMLElement,
  change: (group: Group, id: string) => string[],
): Promise<void> {
  const blow = dataOf(control, "blow");
  const roll = blow ? card.blows[blow]?.suffer : card.type === "move" && card;
  const group = roll && readRoll(roll).groups.find(({ key }) => key === dataOf(control, "group"));
  if (!group) throw new Refusal("picksClosed");
  return editCard(message, { type: "pick", blow, group: group.key, options: change(group, dataOf(control, "value")) });
}

const withOption = (group: Group, id: string): string[] => {
  if (swaps(group)) return [id];
  return group.repeat || !group.chosen.includes(id) ? [...group.chosen, id] : group.chosen;
};
const withoutOption = ({ chosen }: Group, id: string): string[] =>
  chosen.filter((_, i) => i !== chosen.lastIndexOf(id));

export const PICK_HANDLERS: CardHandlers = {
  tick: (viewing, control) =>
    repick(viewing, control, (control as HTMLInputElement).checked ? withOption : withoutOption),
  pick: (viewing, control) => repick(viewing, control, withOption),
  unpick: (viewing, control) => repick(viewing, control, withoutOption),
};
