import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import type { Card } from "../../rules/cards/card.ts";
import { campersOf, mayWake } from "../../rules/cards/kinds/camp.ts";
import { isMember, mayAssign, type OutingType } from "../../rules/cards/kinds/outing.ts";
import { readRoll } from "../../rules/consequences/read.ts";
import { editCard } from "../../rules/engine/cards/edit.ts";
import { cardAt } from "../../rules/engine/cards/log.ts";
import type { CardDoc } from "../../rules/engine/documents.ts";
import { wake } from "../../rules/engine/rolls/outings.ts";
import { type Task, tasksOn } from "../../rules/engine/rolls/tasks.ts";
import { MEALS } from "../../rules/expedition/camp.ts";
import { type ActorRef, idOf } from "../../rules/ref.ts";
import type { Data } from "../../util/paths.ts";
import { must } from "../../util/refusal.ts";
import { CHANGE_HANDLERS, changesView } from "../cards/changes.ts";
import { DRAW_HANDLERS, drawsView } from "../cards/draws.ts";
import { offersView, TASK_HANDLERS } from "../cards/tasks.ts";
import type { CardHandlers, CardView, Viewing } from "../cards/viewing.ts";
import { dataOf } from "../kit/act.ts";
import { toneOf } from "../views/result.ts";

/** A roll's result in brief, then those of the rolls that it led to. */
function gathered(doc: CardDoc<"move"> | undefined, viewing: Viewing): object[] {
  if (!doc) return [];
  if (!doc.readable) return [{ label: t("Outing.hidden"), tone: "" }];
  const result = readRoll(doc.card);
  const chosen = result.groups.flatMap(({ options, chosen: ids }) => options.filter(({ id }) => ids.includes(id)));
  const offers = offersView(doc, viewing);
  const own = {
    tone: result.tier ? toneOf(result.tier, false) : "",
    label: `${doc.card.move.name} ${result.total ?? ""}`,
    text: result.passages.flatMap(({ texts }) => texts).join(" "),
    picks: chosen.map(({ text }) => text),
    waiting: result.groups.some(({ done }) => !done),
    draws: drawsView(result),
    offers: offers.filter(({ done }) => !done),
  };
  return [own, ...offers.flatMap(({ answer }) => gathered(answer, viewing))];
}

/** `isDue` says whether a task may be rolled yet, given those before it. The GM can always go ahead. */
function taskViews(
  viewing: Viewing<OutingType>,
  members: ActorRef[],
  over: boolean,
  isDue: (earlier: Task[]) => boolean,
): object[] {
  const { card, viewer, library } = viewing;
  return tasksOn(world, viewing, library).map(({ id, key: [, task = ""], who, move, done, answer }, i, all) => {
    const open = !card.undone && !done && !over;
    return {
      id,
      task,
      label: t(`Outing.task.${task}`),
      members: members.map(({ uuid, name }) => ({ uuid, name, chosen: uuid === who.uuid })),
      mayAssign: open && mayAssign(members, task, viewer),
      open: open && !!move,
      mayRoll: (viewer.gm || isDue(all.slice(0, i))) && viewer.owns(who.uuid),
      results: gathered(answer, viewing),
    };
  });
}

function campView(card: Card<"camp">, { viewer }: Viewing): object {
  const open = !card.undone && !card.morning;
  return {
    dangerous: card.dangerous,
    mayArrange: open && isMember(campersOf(card), viewer),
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

const headOf = (viewing: Viewing<OutingType>): object => {
  const { name, img, text } = viewing.card;
  return { name, img, text, ...changesView(viewing) };
};

const campOn = ({ id }: Viewing): Card<"camp"> => must(cardAt(world, id, "camp"), "notACard").card;

const enter = ({ id }: Viewing, key: string, value: Data): Promise<void> =>
  editCard(world, id, { type: "enter", key, value });

function editCamper(viewing: Viewing, control: HTMLElement, change: object): Promise<void> {
  const id = dataOf(control, "key");
  return enter(viewing, "camper", { ...campOn(viewing).campers[id], id, ...change });
}

const handlers: CardHandlers = {
  ...CHANGE_HANDLERS,
  ...DRAW_HANDLERS,
  ...TASK_HANDLERS,
  assign: (viewing, control) => enter(viewing, dataOf(control, "key"), { uuid: (control as HTMLSelectElement).value }),
  meal: (viewing, control) => editCamper(viewing, control, { meal: (control as HTMLSelectElement).value }),
  sleeps: (viewing, control) => editCamper(viewing, control, { sleeps: (control as HTMLInputElement).checked }),
  lands: (viewing, control) => enter(viewing, "lands", { dangerous: (control as HTMLInputElement).checked }),
  earlier: (viewing, control) => {
    const order = campersOf(campOn(viewing)).map(idOf);
    const at = order.indexOf(dataOf(control, "key"));
    order.splice(Math.max(0, at - 1), 0, ...order.splice(at, 1));
    return enter(viewing, "watches", { order });
  },
  wake: ({ id }) => wake(world, id),
};

export const JOURNEY_VIEW: CardView<"journey"> = {
  template: "cards/outing",
  context(viewing) {
    const [first, second] = taskViews(viewing, viewing.card.party, false, (earlier) =>
      earlier.every(({ done }) => done),
    );
    return { ...headOf(viewing), first, second };
  },
  handlers,
};

export const CAMP_VIEW: CardView<"camp"> = {
  template: "cards/outing",
  context(viewing) {
    const { card } = viewing;
    const [first, night] = taskViews(viewing, campersOf(card), !!card.morning, () => true);
    return { ...headOf(viewing), first, camp: campView(card, viewing), second: card.dangerous && night };
  },
  handlers,
};
