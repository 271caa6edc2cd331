import { cardOf } from "../../data/read.ts";
import type { Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { editCard } from "../../play/cards/cards.ts";
import { offersOn } from "../../play/cards/offers.ts";
import { taskId, wake } from "../../play/rolls/outings.ts";
import { attempt } from "../../play/rolls/roll.ts";
import { idOf } from "../../rules/actors/ref.ts";
import type { Card } from "../../rules/cards/card.ts";
import { type Camper, mayWake } from "../../rules/expedition/camp.ts";
import { MEALS } from "../../rules/expedition/card-fields.ts";
import { isMember, mayAssign, membersOf, type Outing, type Task, TASKS } from "../../rules/expedition/tasks.ts";
import { readRoll } from "../../rules/rolls/read.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import { CHANGE_HANDLERS, changesView } from "../cards/changes.ts";
import { DRAW_HANDLERS, drawsView } from "../cards/draws.ts";
import { OFFER_HANDLERS, offersView } from "../cards/offers.ts";
import { type CardHandlers, type CardKind, type Viewing } from "../cards/viewing.ts";
import { promptRoll } from "../prompts/roll.ts";
import { requireActor } from "../prompts/whom.ts";
import { toneOf } from "../views/result.ts";

/** A roll's result in brief, then those of the rolls that it led to. */
function gathered(message: Message | undefined, viewing: Viewing): object[] {
  const card = message && cardOf(message, "move");
  if (!card) return [];
  if (!message.isContentVisible) return [{ label: t("Outing.hidden"), tone: "" }];
  const reading = readRoll(card);
  const chosen = reading.groups.flatMap(({ options, chosen: ids }) => options.filter(({ id }) => ids.includes(id)));
  const next = offersOn(reading, message.id ?? "").flatMap(({ id }) => gathered(game.messages.get(id), viewing));
  const own = {
    tone: reading.tier ? toneOf(reading.tier, false) : "",
    label: `${card.move.name} ${reading.total ?? ""}`,
    text: reading.passages.flatMap(({ texts }) => texts).join(" "),
    picks: chosen.map(({ text }) => text),
    waiting: reading.groups.some(({ done }) => !done),
    draws: drawsView(reading),
    offers: offersView(message, viewing).filter((offer) => "taken" in offer && !offer.taken),
  };
  return [own, ...next];
}

function taskView(task: Task, viewing: Viewing<Outing["type"]>): object {
  const { card, message, viewer, library } = viewing;
  const order: readonly Task[] = TASKS[card.type];
  const rolled = (name: Task): Message | undefined => game.messages.get(taskId(message, name));
  const open = !card.undone && !rolled(task) && !(card.type === "camp" && card.morning);
  // A journey's rolls come in order. The GM can always go ahead.
  const due = viewer.gm || card.type === "camp" || order.slice(0, order.indexOf(task)).every(rolled);
  return {
    task,
    label: t(`Outing.task.${task}`),
    members: membersOf(card).map(({ uuid, name }) => ({ uuid, name, chosen: uuid === card.tasks[task] })),
    mayAssign: open && mayAssign(card, task, viewer),
    open: open && !!library.moveFor(task),
    mayRoll: due && viewer.owns(card.tasks[task] ?? ""),
    results: gathered(rolled(task), viewing),
  };
}

const campersOf = (card: Card<"camp">): Camper[] => Object.values(card.campers).sort((a, b) => a.watch - b.watch);

function campView(card: Card<"camp">, { viewer }: Viewing): object {
  const open = !card.undone && !card.morning;
  return {
    dangerous: card.dangerous,
    mayArrange: open && isMember(card, viewer),
    mayWake: open && mayWake(card, viewer),
    morning: !!card.morning,
    campers: campersOf(card).map((camper, i) => ({
      ...camper,
      id: idOf(camper),
      first: i === 0,
      mine: open && viewer.owns(camper.uuid),
      meals: MEALS.filter((meal) => meal !== "ration" || camper.rations).map((meal) => ({
        meal,
        name: t(`Outing.meal.${meal}`),
        chosen: meal === camper.meal,
      })),
    })),
  };
}

function context(viewing: Viewing<Outing["type"]>): object {
  const { card } = viewing;
  const [first, second] = TASKS[card.type].map((task) => taskView(task, viewing));
  const camp = card.type === "camp" && campView(card, viewing);
  const night = card.type === "camp" && !card.dangerous ? undefined : second;
  return { name: card.name, img: card.img, text: card.text, first, camp, second: night, ...changesView(viewing) };
}

function outingOn({ card }: Viewing): Outing {
  if (card.type !== "journey" && card.type !== "camp") throw new Refusal("notACard");
  return card;
}

const enter = ({ message }: Viewing, key: string, value: object): Promise<void> =>
  editCard(message, { type: "enter", key, value });

function editCamper(viewing: Viewing, control: HTMLElement, change: object): Promise<void> {
  const [card, id] = [outingOn(viewing), dataOf(control, "key")];
  return enter(viewing, "camper", { ...(card.type === "camp" && card.campers[id]), id, ...change });
}

const handlers: CardHandlers = {
  ...CHANGE_HANDLERS,
  ...DRAW_HANDLERS,
  ...OFFER_HANDLERS,
  assign: (viewing, control) => enter(viewing, dataOf(control, "key"), { uuid: (control as HTMLSelectElement).value }),
  meal: (viewing, control) => editCamper(viewing, control, { meal: (control as HTMLSelectElement).value }),
  sleeps: (viewing, control) => editCamper(viewing, control, { sleeps: (control as HTMLInputElement).checked }),
  lands: (viewing, control) => enter(viewing, "lands", { dangerous: (control as HTMLInputElement).checked }),
  earlier: (viewing, control) => {
    const order = membersOf(outingOn(viewing)).map(idOf);
    const at = order.indexOf(dataOf(control, "key"));
    order.splice(Math.max(0, at - 1), 0, ...order.splice(at, 1));
    return enter(viewing, "watches", { order });
  },
  wake: (viewing) => viewing.card.type === "camp" && wake(viewing.message, viewing.card),
  rollTask: async (viewing, control, event) => {
    const { message, library } = viewing;
    const card = outingOn(viewing);
    const task = TASKS[card.type].find((name) => name === dataOf(control, "key"));
    const move = task && library.moveFor(task);
    if (!move) throw new Refusal("noTaskMove");
    const actor = requireActor(card.tasks[task] ?? "");
    const targets = move.target === "party" ? membersOf(card).map(({ uuid }) => requireActor(uuid)) : [];
    const occasion = { id: taskId(message, task), offeredBy: message.id ?? "" };
    await promptRoll(await attempt(actor, move.slug), { targets }, { ask: (event as MouseEvent).shiftKey, occasion });
  },
};

export const OUTING_CARD: CardKind<Outing["type"]> = { template: "cards/outing", context, handlers };
