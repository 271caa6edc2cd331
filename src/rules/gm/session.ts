import { idOf } from "../actors/ref.ts";
import type { Card } from "../cards/card.ts";
import type { Checklist } from "../cards/checklist.ts";
import type { Sender } from "../cards/intent.ts";
import { type PlannedChange, planHx, planSet } from "../ledger/change.ts";
import { Refusal } from "../../util/refusal.ts";
import { flag, isKey, maybe, oneOf, parse, text, union, type Value } from "../../util/shape.ts";
import { type Stat, STATS } from "../stats.ts";
import { phrase } from "../sum.ts";
import { type Seat, seatShape } from "./card-fields.ts";

type Session = Card<"session">;

export const HIGHLIGHTERS = ["friend", "gm"] as const;
export type Highlighter = (typeof HIGHLIGHTERS)[number];

/** What can be filled in. All but "finish" are keyed by the id of the character whose line it is. */
const entryShape = union({
  join: { seat: seatShape },
  leave: {},
  highlight: { by: oneOf(HIGHLIGHTERS), stat: maybe(oneOf(STATS)) },
  name: { other: text() },
  finish: { finished: flag() },
});
export type SessionEntry = Value<typeof entryShape>;

export const present = ({ seats }: Session): Seat[] => Object.values(seats).filter(({ absent }) => !absent);

export const othersPresent = (card: Session, seat: Seat): Seat[] =>
  present(card).filter(({ who }) => who.uuid !== seat.who.uuid);

/** Those present whom this character knows best. Any of them may pick a highlight. */
export function advisersOf(card: Session, seat: Seat): Seat[] {
  const hx = ({ who }: Seat): number => seat.hx[idOf(who)] ?? 0;
  const others = othersPresent(card, seat);
  return others.filter((other) => hx(other) === Math.max(...others.map(hx)));
}

/** A highlight that nobody has picked anew stays as it was. */
export function highlightsOf({ friend, gm, highlighted }: Seat): Record<Highlighter, Stat | null> {
  const spare = (taken: Stat | null, first: number): Stat | null =>
    [highlighted[first], highlighted[1 - first]].find((stat) => stat && stat !== taken) ?? null;
  const byFriend = friend ?? spare(gm, 0);
  return { friend: byFriend, gm: gm ?? spare(byFriend, 1) };
}

export const mayHighlight = (card: Session, seat: Seat, by: Highlighter, sender: Sender): boolean =>
  sender.gm || (by === "friend" && [seat, ...advisersOf(card, seat)].some(({ who }) => sender.owns(who.uuid)));

export const namedBy = (card: Session, seat: Seat): Seat | undefined =>
  othersPresent(card, seat).find(({ who }) => idOf(who) === seat.names);

/** Those who have yet to say who knows them better. */
export const unanswered = (card: Session): Seat[] =>
  present(card).filter((seat) => card.bond && othersPresent(card, seat).length > 0 && !namedBy(card, seat));

function wantsOfHighlights(seat: Seat): PlannedChange[] {
  if (!seat.friend && !seat.gm) return [];
  const picked = Object.values(highlightsOf(seat));
  return STATS.filter((stat) => picked.includes(stat) !== seat.highlighted.includes(stat)).map((stat) => {
    const on = picked.includes(stat);
    // The line that holds the picks already says what they are.
    return planSet(seat.who, `stats.${stat}.highlighted`, on, phrase(""));
  });
}

function wants(card: Session): PlannedChange[] {
  return present(card).flatMap((seat) => {
    const named = namedBy(card, seat);
    const bond = named && card.bond ? [planHx(named.who, "session", seat.who, card.bond.amount)] : [];
    return [...wantsOfHighlights(seat), ...bond];
  });
}

function insist(fits: unknown, reason: string): asserts fits {
  if (!fits) throw new Refusal(reason);
}

function enter(card: Session, key: string, value: object, sender: Sender): void {
  const entry = parse(entryShape, value);
  if (entry.type === "finish") {
    insist(sender.gm, "gmOnly");
    card.finished = entry.finished;
    return;
  }
  insist(!card.finished, "sessionClosed");
  insist(isKey(key), "notSeated");
  const seat = card.seats[key];
  if (entry.type === "join") {
    const joining = seat ?? { ...entry.seat, friend: null, gm: null, names: "" };
    insist(idOf(joining.who) === key && (sender.gm || sender.owns(joining.who.uuid)), "notYours");
    card.seats[key] = { ...joining, absent: false };
    return;
  }
  insist(seat, "notSeated");
  if (entry.type === "leave") {
    insist(sender.gm, "gmOnly");
    seat.absent = true;
    return;
  }
  insist(!seat.absent, "notSeated");
  if (entry.type === "highlight") {
    insist(card.highlights && mayHighlight(card, seat, entry.by, sender), "notYourPick");
    insist(!entry.stat || entry.stat !== seat[entry.by === "gm" ? "friend" : "gm"], "sameHighlight");
    seat[entry.by] = entry.stat;
    return;
  }
  insist(card.bond && (sender.gm || sender.owns(seat.who.uuid)), "notYourPick");
  insist(!entry.other || namedBy(card, { ...seat, names: entry.other }), "notSeated");
  seat.names = entry.other;
}

export const SESSION_CHECKLIST: Checklist<"session"> = { wants, enter };
