import { cardOf } from "../../data/read.ts";
import { actorAt } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { attempt } from "../../play/rolls/roll.ts";
import { answersTo, type Task, tasksOn, undoWithAnswers } from "../../play/cards/tasks.ts";
import { resultOf } from "../../rules/rolls/total.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import { CHANGE_HANDLERS, changesView } from "../cards/changes.ts";
import { type CardHandlers, type CardKind, type Viewing } from "../cards/viewing.ts";
import { confirm } from "../prompts/prompt.ts";
import { promptRoll } from "../prompts/roll.ts";
import { requireActor } from "../prompts/whom.ts";
import { toneOf } from "../views/result.ts";

/** The context of the partial "ds-task". A hidden roll shows only that it was made. */
export function taskView(task: Task, { viewer }: Viewing, open: boolean, label = task.name): object {
  const roll = task.answer?.isContentVisible ? cardOf(task.answer, "move") : undefined;
  const tier = roll && resultOf(roll).tier;
  return {
    ...task,
    label,
    tone: roll && tier ? toneOf(tier, roll.move.inverted) : "",
    state: tier ? t(`Result.${tier}.short`) : t(`Task.${task.done ? "done" : open ? "waiting" : "unrolled"}`),
    mine: open && !task.done && viewer.owns(task.who.uuid),
  };
}

export const TASK_HANDLERS: CardHandlers = {
  ...CHANGE_HANDLERS,
  task: async ({ message, card, library }, control, event) => {
    if (card.undone) throw new Refusal("undone");
    const task = tasksOn(message, library).find(({ id, done }) => id === dataOf(control, "value") && !done);
    if (!task) return;
    const travellers = card.type === "request" ? card.travellers.flatMap(({ uuid }) => actorAt(uuid) ?? []) : [];
    // A lone traveller names themselves, since a journey that names nobody is the whole party's.
    const companions = travellers.filter(({ uuid }) => uuid !== task.who.uuid || travellers.length === 1);
    await promptRoll(
      await attempt(requireActor(task.who.uuid), task.move, true),
      { following: task.following?.uuid, ...(companions.length > 0 && { targets: companions }) },
      { ask: (event as MouseEvent).shiftKey, occasion: { id: task.id, offeredBy: message.id ?? "" } },
    );
  },
  undo: async ({ message }) => {
    const moves = answersTo(message).flatMap((answer) => cardOf(answer, "move") ?? []);
    const rolls = listed(moves.map(({ move, roller }) => `${move.name} (${roller.name})`));
    if (moves.length && !(await confirm(t("Card.undo"), t("Task.undoText", { rolls }), t("Task.undoAll")))) return;
    await undoWithAnswers(message);
  },
};

/** A card that was undone by a macro has left its rolls standing, and offers to undo them too. */
export const leftStanding = ({ message, card, viewer }: Viewing): boolean =>
  card.undone && viewer.gm && answersTo(message).length > 0;

export const REQUEST_CARD: CardKind<"request"> = {
  template: "table/request",
  context: (viewing: Viewing<"request">): object => {
    const { card, message, library } = viewing;
    const travellers = listed(card.travellers.map(({ name }) => name));
    return {
      name: t("Ask.cardTitle", { name: card.name }),
      img: card.img,
      subtitle: travellers && t("Ask.shared", { names: travellers }),
      note: card.note,
      tasks: tasksOn(message, library).map((task) => taskView(task, viewing, !card.undone, task.who.name)),
      leftStanding: leftStanding(viewing),
      ...changesView(viewing),
    };
  },
  handlers: TASK_HANDLERS,
};
