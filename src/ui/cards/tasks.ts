import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import type { CardDoc } from "../../rules/engine/documents.ts";
import { attemptTask, type Task, tasksOn } from "../../rules/engine/rolls/tasks.ts";
import { dataOf } from "../kit/act.ts";
import { promptRoll } from "../prompts/roll.ts";
import type { CardHandlers, Viewing } from "./viewing.ts";

/** The moves that a roll offers. They may be shown on another card, which gathers that roll's result. */
export function offersView(doc: CardDoc, { library, viewer }: Viewing): (Task & { label: string })[] {
  return tasksOn(world, doc, library).map((task) => ({
    ...task,
    from: doc.id,
    label: t("Card.whose", { name: task.who.name, change: task.name }),
    disabled: task.done || !viewer.owns(task.who.uuid),
  }));
}

export const TASK_HANDLERS: CardHandlers = {
  /** `data-value` is the task's id, and `data-from` its card's, if that is not the card that shows it. */
  task: async ({ id }, control, event) => {
    const task = await attemptTask(world, dataOf(control, "from") || id, dataOf(control, "value"));
    if (task)
      await promptRoll(task.attempted, task.decisions, { ask: (event as MouseEvent).shiftKey, origin: task.origin });
  },
};
