import { cardOf } from "../../data/read.ts";
import type { Library } from "../../library/library.ts";
import { actorAt, type Message, update } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Card } from "../../rules/cards/card.ts";
import { woundOf } from "../../rules/harm/resolve.ts";
import { type Data, valueAt } from "../../util/paths.ts";
import { type RollResult, readRoll } from "../../rules/rolls/read.ts";
import { unique } from "../../rules/sum.ts";
import { unanswered } from "../../rules/gm/session.ts";
import { exchangesOn } from "../harm/blows.ts";
import { offersOn } from "./offers.ts";
import { latestSession } from "../gm/session-log.ts";
import { accountsOf } from "./settle.ts";
import { tasksOn } from "./tasks.ts";

/** Anything further up the log has been forgotten by the table as well. */
const LOOK_BACK = 40;
const DISMISSED = `flags.${SYSTEM_ID}.dismissed`;

/** What a card still waits for, and from or for whom. */
export interface Wait {
  kind: "gmPick" | "answer" | "blow" | "apply" | "roll";
  names: string[];
}

function picksOwed({ groups, roll }: RollResult): Wait[] {
  const owed = groups.filter(({ done }) => !done);
  const from = (by: string, names: string[]): string[] => (owed.some((group) => group.by === by) ? names : []);
  const targets = roll.targets.map(({ name }) => name);
  return [
    { kind: "gmPick", names: from("gm", [roll.roller.name]) },
    { kind: "answer", names: [...from("target", targets), ...from("roller", [roll.roller.name])] },
  ];
}

function questionsOn(message: Message, card: Card, library: Library): Wait[] {
  if (card.undone || (card.type === "session" && (card.finished || latestSession()?.id !== message.id))) return [];
  const reading = card.type === "move" ? readRoll(card) : undefined;
  const suffered = Object.values(card.blows).flatMap((blow) => woundOf(blow).suffer ?? []);
  const blows = exchangesOn(card, library).filter((e) => !e.accepted && !e.missing && !e.blow.spared);
  const rolls = [
    ...(reading ? offersOn(reading, message.id ?? "") : []).flatMap(({ taken, to }) => (taken ? [] : to)),
    ...tasksOn(message, library).flatMap((task) => (task.done || task.optional || task.reminder ? [] : task.who)),
  ];
  return [
    ...[reading ?? [], suffered].flat().flatMap(picksOwed),
    { kind: "answer", names: card.type === "session" ? unanswered(card).map(({ who }) => who.name) : [] },
    { kind: "blow", names: blows.map(({ blow }) => blow.to.name) },
    { kind: "roll", names: rolls.filter(({ uuid }) => actorAt(uuid)).map(({ name }) => name) },
  ];
}

function waitsOn(message: Message, card: Card, library: Library): Wait[] {
  if (valueAt(message._source as unknown as Data, DISMISSED) === card.edition) return [];
  const unsettled = accountsOf(message).flatMap(({ document, steps }) => (steps.length && document?.name) || []);
  const waits: Wait[] = [...questionsOn(message, card, library), { kind: "apply", names: unsettled }];
  return waits.filter(({ names }) => names.length).map(({ kind, names }) => ({ kind, names: unique(names) }));
}

/** The cards that are not done with, newest first. */
export function waitingCards(library: Library): { message: Message; card: Card; waits: Wait[] }[] {
  const recent = [latestSession()?.message ?? [], game.messages.contents.slice(-LOOK_BACK)].flat();
  return unique(recent.toReversed()).flatMap((message) => {
    const card = message.isContentVisible ? cardOf(message) : undefined;
    const waits = card ? waitsOn(message, card, library) : [];
    return card && waits.length ? { message, card, waits } : [];
  });
}

/** Takes a card off the list until it is next edited. The card itself stays open. */
export const dismiss = (message: Message): Promise<void> =>
  update(message, { [DISMISSED]: cardOf(message)?.edition ?? 0 });
