import type { Data } from "../../../util/paths.ts";
import { must } from "../../../util/refusal.ts";
import { flag, int, isKey, map, maybe, oneOf, parse, record, text, union, type Value } from "../../../util/shape.ts";
import { type Highlighter, HIGHLIGHTERS, planHighlights } from "../../actors/highlights.ts";
import { suitedTo } from "../../actors/led.ts";
import type { Repertoire } from "../../actors/repertoire.ts";
import type { Library } from "../../content/library.ts";
import type { Move } from "../../content/move.ts";
import { hxForNaming } from "../../content/roles.ts";
import { advisersOf, namedBy, othersPresent, present, type Seat, seatHighlights, seatShape } from "../../gm/seating.ts";
import { planHx, type PlannedChange } from "../../ledger/change.ts";
import { type ActorRef, idOf } from "../../ref.ts";
import { composeFor } from "../../rolls/compose.ts";
import { isPlayable } from "../../rolls/questions.ts";
import { STATS } from "../../stats.ts";
import { cardKind, type CardWith, type Sender, type TaskSpec } from "./kind.ts";

export const PHASES = ["start", "end"] as const;
export type Phase = (typeof PHASES)[number];

const fields = {
  phase: oneOf(PHASES),
  number: int(1, 1),
  /** By actor id. */
  seats: map(seatShape),
  highlights: flag(),
  /** The move by which each names another for Hx, which is answered on this card. */
  bond: maybe(record({ slug: text(), trigger: text(), amount: int(1) })),
  /** The GM has stopped waiting for answers. */
  finished: flag(),
};
type SessionCard = CardWith<typeof fields>;

/** What can be filled in. All but "finish" are keyed by the id of the character whose line it is. */
const entryShape = union({
  join: { seat: seatShape },
  leave: {},
  highlight: { by: oneOf(HIGHLIGHTERS), stat: maybe(oneOf(STATS)) },
  name: { other: text() },
  finish: { finished: flag() },
});
export type SessionEntry = Value<typeof entryShape>;

/** The move that the closing checklist answers itself. One that does more than give Hx gets a button instead. */
export function sessionHxIn(moves: readonly Move[]): SessionCard["bond"] {
  for (const move of moves.filter(({ role, occasion }) => role === "session-hx" && occasion === "session-end")) {
    const amount = hxForNaming(move);
    if (amount !== undefined) return { slug: move.slug, trigger: move.trigger, amount };
  }
  return null;
}

const OCCASIONS: Record<Phase, Move["occasion"][]> = { start: ["session-start"], end: ["session-end", "downtime"] };

/** Whether the checklist gives this move a button. */
export const isDue = (move: Move, { phase, bond }: Pick<SessionCard, "phase" | "bond">): boolean =>
  OCCASIONS[phase].includes(move.occasion) && move.slug !== bond?.slug;

export const mayHighlight = (card: SessionCard, seat: Seat, by: Highlighter, sender: Sender): boolean =>
  sender.gm || (by === "friend" && [seat, ...advisersOf(card, seat)].some(({ who }) => sender.owns(who.uuid)));

/** Those who have yet to say who knows them better. */
export const unanswered = (card: SessionCard): Seat[] =>
  present(card).filter((seat) => card.bond && othersPresent(card, seat).length > 0 && !namedBy(card, seat));

function changes(card: SessionCard): PlannedChange[] {
  return present(card).flatMap((seat) => {
    const named = namedBy(card, seat);
    return [
      ...(seat.friend || seat.gm ? planHighlights(seat.who, seat.highlighted, seatHighlights(seat), false) : []),
      ...(named && card.bond ? [planHx(named.who, "session", seat.who, card.bond.amount)] : []),
    ];
  });
}

function enter(card: SessionCard, key: string, value: Data, sender: Sender): void {
  const entry = parse(entryShape, value);
  if (entry.type === "finish") {
    must(sender.gm, "gmOnly");
    card.finished = entry.finished;
    return;
  }
  must(!card.finished, "sessionClosed");
  must(isKey(key), "notSeated");
  if (entry.type === "join") {
    const joining = card.seats[key] ?? { ...entry.seat, friend: null, gm: null, names: "" };
    must(idOf(joining.who) === key && (sender.gm || sender.owns(joining.who.uuid)), "notYours");
    card.seats[key] = { ...joining, absent: false };
    return;
  }
  const seat = must(card.seats[key], "notSeated");
  if (entry.type === "leave") {
    must(sender.gm, "gmOnly");
    seat.absent = true;
    return;
  }
  must(!seat.absent, "notSeated");
  if (entry.type === "highlight") {
    must(card.highlights && mayHighlight(card, seat, entry.by, sender), "notYourPick");
    must(!entry.stat || entry.stat !== seat[entry.by === "gm" ? "friend" : "gm"], "sameHighlight");
    seat[entry.by] = entry.stat;
    return;
  }
  must(card.bond && (sender.gm || sender.owns(seat.who.uuid)), "notYourPick");
  must(!entry.other || namedBy(card, { ...seat, names: entry.other }), "notSeated");
  seat.names = entry.other;
}

/** One task for each move that is due or, for a move made with a following, one for each such following. */
function tasksOf(who: ActorRef, known: Repertoire, card: SessionCard, library: Library): TaskSpec[] {
  const due = known.moves.map(({ move }) => move).filter((move) => isDue(move, card));
  return due.flatMap((move) => {
    const { slug, name, trigger, occasion } = move;
    const composed = composeFor(known, library, move);
    const led = suitedTo(known.followings, composed).map(({ ref }) => ref);
    const reminder = isPlayable(composed) ? "" : trigger || name;
    const optional = occasion === "downtime";
    return (led.length ? led : [undefined]).map((following): TaskSpec => ({
      key: ["task", who.uuid, slug, following?.uuid ?? ""],
      who,
      move: slug,
      name: led.length > 1 ? `${name} (${following?.name})` : name,
      following,
      reminder,
      optional,
      awaited: !optional && !reminder,
      fromSheet: true,
    }));
  });
}

/** The checklist for the start or the end of a game session. */
export const SESSION_CARD = cardKind(fields, {
  title: ({ phase, number }, t) => t(`Session.title.${phase}`, { number }),
  changes,
  enter,
  unanswered: (card) => unanswered(card).map(({ who }) => who),
  tasks: (card, context) =>
    present(card).flatMap(({ who }) => {
      const known = context.repertoireOf(who);
      return known ? tasksOf(who, known, card, context.library) : [];
    }),
});
