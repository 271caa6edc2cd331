import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { rollOf } from "../../rules/cards/card.ts";
import { mayPick } from "../../rules/cards/rights.ts";
import { readRoll } from "../../rules/consequences/read.ts";
import { editCard } from "../../rules/engine/cards/edit.ts";
import type { PickGroup } from "../../rules/rolls/group.ts";
import type { RollResult } from "../../rules/rolls/result.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import { picksHeading } from "../views/move.ts";
import type { CardHandlers, Viewing } from "./viewing.ts";

type CardAndViewer = Pick<Viewing, "card" | "viewer">;

/** With one pick to make, picking another option replaces the first. */
const swaps = ({ count, repeat }: PickGroup): boolean => count === 1 && !repeat;

function groupView(group: PickGroup, result: RollResult, { card, viewer }: CardAndViewer): object | [] {
  const mine = !card.undone && !group.automatic && mayPick(group, result.roll, viewer);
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
  const landed = result.roll === card && Object.keys(card.blows).length > 0;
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
      result.triggered.some(({ consequence }) => consequence.type === "strike"),
    options: shown,
    heading: group.term ? t(`Question.${group.term}`) : picksHeading(group, group.automatic),
    tally: !group.automatic && !group.answer && t("Picks.tally", { used: group.used, count: group.count }),
  };
}

/** The text and choices of a roll, move by move. */
export function passagesView(result: RollResult, viewing: CardAndViewer): object[] {
  const many = result.passages.length > 1;
  return result.passages.map(({ section, texts, groups }) => ({
    name: (many || section.name !== result.roll.move.name) && section.name,
    texts,
    groups: groups.flatMap((group) => groupView(group, result, viewing)),
  }));
}

function repick(
  { id, card }: Viewing,
  control: HTMLElement,
  change: (group: PickGroup, id: string) => string[],
): Promise<void> {
  const blow = dataOf(control, "blow");
  const roll = blow ? card.blows[blow]?.suffer : rollOf(card);
  const group = roll && readRoll(roll).groups.find(({ key }) => key === dataOf(control, "group"));
  if (!group) throw new Refusal("picksClosed");
  return editCard(world, id, {
    type: "pick",
    blow,
    group: group.key,
    options: change(group, dataOf(control, "value")),
  });
}

const withOption = (group: PickGroup, id: string): string[] => {
  if (swaps(group)) return [id];
  return group.repeat || !group.chosen.includes(id) ? [...group.chosen, id] : group.chosen;
};
const withoutOption = ({ chosen }: PickGroup, id: string): string[] =>
  chosen.filter((_, i) => i !== chosen.lastIndexOf(id));

export const PICK_HANDLERS: CardHandlers = {
  tick: (viewing, control) =>
    repick(viewing, control, (control as HTMLInputElement).checked ? withOption : withoutOption),
  pick: (viewing, control) => repick(viewing, control, withOption),
  unpick: (viewing, control) => repick(viewing, control, withoutOption),
};
