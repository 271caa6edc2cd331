import { characterOf } from "../../data/read.ts";
import { actorAt } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { icon } from "../../platform/system.ts";
import { byName, theParty } from "../../play/actors.ts";
import { latestSession } from "../../play/gm/session-log.ts";
import { enter, seatOf, sessionTitle } from "../../play/gm/session.ts";
import { type Task, tasksOn } from "../../play/cards/tasks.ts";
import { idOf } from "../../rules/actors/ref.ts";
import { mayImprove } from "../../rules/house.ts";
import { isOneOf, STATS } from "../../rules/stats.ts";
import type { Seat } from "../../rules/gm/card-fields.ts";
import {
  advisersOf,
  HIGHLIGHTERS,
  highlightsOf,
  mayHighlight,
  namedBy,
  othersPresent,
  present,
  unanswered,
} from "../../rules/gm/session.ts";
import { dataOf } from "../kit/act.ts";
import { changesView } from "../cards/changes.ts";
import { type CardHandlers, type CardKind, type Viewing } from "../cards/viewing.ts";
import { requireActor } from "../prompts/whom.ts";
import { openSheet } from "./show.ts";
import { leftStanding, TASK_HANDLERS, taskView } from "./task-cards.ts";

type Checklist = Viewing<"session">;

const namesOf = (seats: Seat[]): string[] => seats.map(({ who }) => who.name);

function highlightViews(seat: Seat, { card, viewer }: Checklist, open: boolean): object[] {
  const picks = highlightsOf(seat);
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
  const closing = card.phase === "end" && !card.undone && latestSession()?.id === viewing.message.id;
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
  const newcomers = open ? theParty().filter(({ id }) => !card.seats[id ?? ""]) : [];
  return [...absent, ...newcomers].map(({ uuid, name }) => ({ uuid, name, mayJoin: open && viewer.owns(uuid) }));
}

function context(viewing: Checklist): object {
  const { card, message, library, viewer } = viewing;
  const current = !card.undone && latestSession()?.id === message.id;
  const open = current && !card.finished;
  const tasks = card.undone ? [] : tasksOn(message, library);
  const seats = card.undone ? [] : present(card).sort((a, b) => byName(a.who, b.who));
  const changes = changesView(viewing);
  const missing = listed(namesOf(unanswered(card)));
  const closable = current && viewer.gm && card.phase === "end";
  return {
    name: sessionTitle(card),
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

const seatKey = (control: HTMLElement): string => idOf({ uuid: dataOf(control, "actor"), name: "", kind: "pc" });
const chosen = (control: HTMLElement): string => (control as HTMLSelectElement).value;

const handlers: CardHandlers = {
  ...TASK_HANDLERS,
  join: ({ message }, control) =>
    enter(message, seatKey(control), { type: "join", seat: seatOf(requireActor(dataOf(control, "actor"))) }),
  leave: ({ message }, control) => enter(message, seatKey(control), { type: "leave" }),
  highlight: ({ message }, control) => {
    const [by, stat] = [control.dataset.value === "gm" ? "gm" : "friend", chosen(control)] as const;
    return enter(message, seatKey(control), { type: "highlight", by, stat: isOneOf(STATS, stat) ? stat : null });
  },
  name: ({ message }, control) => enter(message, seatKey(control), { type: "name", other: chosen(control) }),
  finish: ({ message }, control) => enter(message, "", { type: "finish", finished: control.dataset.value === "true" }),
  improve: (_viewing, control) => openSheet(requireActor(dataOf(control, "actor")), "improvement"),
};

export const SESSION_CARD: CardKind<"session"> = { template: "table/session", context, handlers };
