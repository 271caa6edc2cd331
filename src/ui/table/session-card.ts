import { characterOf } from "../../data/read.ts";
import { actorAt } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { icon } from "../../platform/system.ts";
import { partyActors } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import { HIGHLIGHTERS } from "../../rules/actors/highlights.ts";
import { mayImprove } from "../../rules/advancement/improvements.ts";
import { titleOf } from "../../rules/cards/card.ts";
import { mayHighlight, type SessionEntry, unanswered } from "../../rules/cards/kinds/session.ts";
import { latestSession } from "../../rules/engine/gm/session-log.ts";
import { enterInSession, joinSession } from "../../rules/engine/gm/session.ts";
import { type Task, tasksOn } from "../../rules/engine/rolls/tasks.ts";
import { advisersOf, namedBy, othersPresent, present, type Seat, seatHighlights } from "../../rules/gm/seating.ts";
import { idOf } from "../../rules/ref.ts";
import { isOneOf, STATS } from "../../rules/stats.ts";
import { byName } from "../../util/lists.ts";
import { changesView } from "../cards/changes.ts";
import type { CardHandlers, CardView, Viewing } from "../cards/viewing.ts";
import { dataOf } from "../kit/act.ts";
import { requireActor } from "../prompts/whom.ts";
import { openSheet } from "./show.ts";
import { CHECKLIST_HANDLERS, leftStanding, taskView } from "./task-cards.ts";

type Checklist = Viewing<"session">;

const namesOf = (seats: Seat[]): string[] => seats.map(({ who }) => who.name);

function highlightViews(seat: Seat, { card, viewer }: Checklist, open: boolean): object[] {
  const picks = seatHighlights(seat);
  const advisers = advisersOf(card, seat);
  const friend = advisers.length > 2 ? t("Session.anyone") : listed(namesOf(advisers), "disjunction");
  return HIGHLIGHTERS.map((by) => {
    const stat = picks[by];
    const taken = seat[by === "gm" ? "friend" : "gm"];
    return {
      change: "highlight",
      value: by,
      label: by === "gm" ? t("Session.gmHighlights") : t("Session.friendHighlights", { name: friend || seat.who.name }),
      answer: stat && t(`Addend.${stat}`),
      options:
        open &&
        mayHighlight(card, seat, by, viewer) &&
        STATS.map((value) => ({ value, label: t(`Addend.${value}`), chosen: value === stat, barred: value === taken })),
    };
  });
}

function namingView(seat: Seat, { card, viewer }: Checklist, open: boolean): object {
  const others = othersPresent(card, seat).map(({ who }) => who);
  return {
    change: "name",
    label: t("Session.knownBetter"),
    answer: namedBy(card, seat)?.who.name,
    options:
      open &&
      viewer.owns(seat.who.uuid) &&
      others.sort(byName).map((who) => ({ value: idOf(who), label: who.name, chosen: idOf(who) === seat.names })),
  };
}

function seatView(seat: Seat, viewing: Checklist, tasks: Task[], open: boolean): object {
  const { card, viewer } = viewing;
  const actor = actorAt(seat.who.uuid);
  const character = actor && characterOf(actor);
  const naming = card.bond && othersPresent(card, seat).length > 0;
  const closing = card.phase === "end" && !card.undone && latestSession(world)?.id === viewing.id;
  return {
    ...seat.who,
    mayLeave: open && viewer.gm,
    mine: viewer.owns(seat.who.uuid),
    tasks: tasks.filter(({ who }) => who.uuid === seat.who.uuid).map((task) => taskView(task, viewing, open)),
    questions: [
      ...(card.highlights ? highlightViews(seat, viewing, open) : []),
      ...(naming ? [namingView(seat, viewing, open)] : []),
    ],
    due: closing && character && mayImprove(character, houseRules()),
  };
}

/** The absent, and whoever has come into play since the card was posted. */
function awayViews({ card, viewer }: Checklist, open: boolean): object[] {
  const absent = Object.values(card.seats).flatMap(({ who, absent: away }) => (away ? who : []));
  const newcomers = open ? partyActors().filter(({ id }) => !card.seats[id ?? ""]) : [];
  return [...absent, ...newcomers].map(({ uuid, name }) => ({ uuid, name, mayJoin: open && viewer.owns(uuid) }));
}

function context(viewing: Checklist): object {
  const { card, id, library, viewer } = viewing;
  const current = !card.undone && latestSession(world)?.id === id;
  const open = current && !card.finished;
  const tasks = card.undone ? [] : tasksOn(world, viewing, library);
  const seats = card.undone ? [] : present(card).sort((a, b) => byName(a.who, b.who));
  const changes = changesView(viewing);
  const missing = listed(namesOf(unanswered(card)));
  const closable = current && viewer.gm && card.phase === "end";
  return {
    name: titleOf(card, t),
    img: card.phase === "start" ? icon("sunrise") : icon("sunset"),
    note: open && seats.length > 0 && (card.bond?.trigger || (card.highlights && t("Session.highlightHint"))),
    seats: seats.map((seat) => seatView(seat, viewing, tasks, open)),
    away: card.undone ? [] : awayViews(viewing, open),
    empty: open && !seats.length,
    closing: card.finished && !card.undone && t(missing ? "Session.closedWithout" : "Session.closed", { missing }),
    finish: closable && t(`Session.${card.finished ? "reopen" : missing ? "closeAnyway" : "close"}`),
    finished: card.finished,
    ready: !missing && !card.finished,
    leftStanding: leftStanding(viewing),
    ...changes,
    mayUndo: changes.mayUndo && current,
  };
}

const enter = ({ id }: Viewing, control: HTMLElement, entry: SessionEntry): Promise<void> =>
  enterInSession(world, id, idOf({ uuid: dataOf(control, "actor") }), entry);
const chosen = (control: HTMLElement): string => (control as HTMLSelectElement).value;

const handlers: CardHandlers = {
  ...CHECKLIST_HANDLERS,
  join: ({ id }, control) => joinSession(world, id, dataOf(control, "actor")),
  leave: (viewing, control) => enter(viewing, control, { type: "leave" }),
  highlight: (viewing, control) => {
    const [by, stat] = [control.dataset.value === "gm" ? "gm" : "friend", chosen(control)] as const;
    return enter(viewing, control, { type: "highlight", by, stat: isOneOf(STATS, stat) ? stat : null });
  },
  name: (viewing, control) => enter(viewing, control, { type: "name", other: chosen(control) }),
  finish: (viewing, control) => enter(viewing, control, { type: "finish", finished: control.dataset.value === "true" }),
  improve: (_viewing, control) => openSheet(requireActor(dataOf(control, "actor")), "improvement"),
};

export const SESSION_VIEW: CardView<"session"> = { template: "table/session", context, handlers };
