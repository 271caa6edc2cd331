import { listed, t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { answersTo, type Task, tasksOn, undoWithAnswers } from "../../rules/engine/rolls/tasks.ts";
import { totalOfRoll } from "../../rules/rolls/total.ts";
import { CHANGE_HANDLERS, changesView } from "../cards/changes.ts";
import { TASK_HANDLERS } from "../cards/tasks.ts";
import type { CardHandlers, CardView, Viewing } from "../cards/viewing.ts";
import { confirm } from "../prompts/prompt.ts";
import { toneOf } from "../views/result.ts";

/** The context of the partial "ds-task". A hidden roll shows only that it was made. */
export function taskView(task: Task, { viewer }: Viewing, open: boolean, label = task.name): object {
  const roll = task.answer?.readable ? task.answer.card : undefined;
  const tier = roll && totalOfRoll(roll).tier;
  return {
    ...task,
    label,
    tone: roll && tier ? toneOf(tier, roll.move.inverted) : "",
    state: tier ? t(`Result.${tier}.short`) : t(`Task.${task.done ? "done" : open ? "waiting" : "unrolled"}`),
    mine: open && !task.done && viewer.owns(task.who.uuid),
  };
}

/** For a card whose Undo takes the rolls that answered it along. */
export const CHECKLIST_HANDLERS: CardHandlers = {
  ...CHANGE_HANDLERS,
  ...TASK_HANDLERS,
  undo: async ({ id }) => {
    const moves = answersTo(world, id).map(({ card }) => card);
    const rolls = listed(moves.map(({ move, roller }) => `${move.name} (${roller.name})`));
    if (moves.length && !(await confirm(t("Card.undo"), t("Task.undoText", { rolls }), t("Task.undoAll")))) return;
    await undoWithAnswers(world, id);
  },
};

/** A card that was undone by a macro has left its rolls standing, and offers to undo them too. */
export const leftStanding = ({ id, card, viewer }: Viewing): boolean =>
  card.undone && viewer.gm && answersTo(world, id).length > 0;

export const REQUEST_VIEW: CardView<"request"> = {
  template: "table/request",
  context: (viewing: Viewing<"request">): object => {
    const { card, library } = viewing;
    const travellers = listed(card.travellers.map(({ name }) => name));
    return {
      name: t("Ask.cardTitle", { name: card.name }),
      img: card.img,
      subtitle: travellers && t("Ask.shared", { names: travellers }),
      note: card.note,
      tasks: tasksOn(world, viewing, library).map((task) => taskView(task, viewing, !card.undone, task.who.name)),
      leftStanding: leftStanding(viewing),
      ...changesView(viewing),
    };
  },
  handlers: CHECKLIST_HANDLERS,
};
