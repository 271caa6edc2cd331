import { followingOf, refOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameActor, type Message, resolve } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { queue } from "../../util/queue.ts";
import { houseRules } from "../../platform/settings.ts";
import type { Card } from "../../rules/cards/card.ts";
import type { PlannedChange } from "../../rules/ledger/change.ts";
import type { Phase, Seat } from "../../rules/gm/card-fields.ts";
import { lasting, wantsOfPassing, wantsOfSpentFortune } from "../../rules/gm/expiry.ts";
import { bondIn, seatFor } from "../../rules/gm/seating.ts";
import type { SessionEntry } from "../../rules/gm/session.ts";
import { requireCharacter, theParty } from "../actors.ts";
import { editCard, postCard } from "../cards/cards.ts";
import { requireGm } from "../gm.ts";
import { withHooks } from "../hooks.ts";
import { onceOnlyId } from "../cards/offers.ts";
import { latestSession, type Logged, logSession } from "./session-log.ts";
import { wasChangedBy } from "../cards/tasks.ts";

type Session = Card<"session">;

export const sessionTitle = ({ phase, number }: Pick<Session, "phase" | "number">): string =>
  t(`Session.title.${phase}`, { number });

export const enter = (message: Message, key: string, value: SessionEntry): Promise<void> =>
  editCard(message, { type: "enter", key, value });

export const seatOf = (actor: GameActor, absent = false): Seat =>
  seatFor(refOf(actor), requireCharacter(actor), absent);

/** Marked absent from the session that is being played or closed. */
export function isAbsent(actor: GameActor, session = latestSession()): boolean {
  return !!session && !session.card.finished && (session.card.seats[actor.id ?? ""]?.absent ?? false);
}

/** The last session is over for the absent too. */
function expiries(): PlannedChange[] {
  const held = theParty().flatMap((actor) => {
    const character = requireCharacter(actor);
    return wantsOfPassing(refOf(actor), character, lasting(character, "session"));
  });
  const barter = game.actors.contents.flatMap((actor) => {
    const following = followingOf(actor);
    return following ? wantsOfSpentFortune(refOf(actor), following) : [];
  });
  return [...held, ...barter];
}

/** Under its old id a card finds its old receipts, so nothing that it did is done twice. */
function repost({ id, card }: Logged): Promise<Message> {
  const wants = card.wants.filter(({ uuid }) => wasChangedBy(id, resolve(uuid)));
  return postCard("session", { ...card, wants }, { id, title: sessionTitle(card), mode: "public" });
}

async function post(phase: Phase, last: Logged | undefined, absent: GameActor[] | undefined): Promise<Message> {
  const starting = phase === "start";
  const number = (last?.card.number ?? 0) + (starting || !last ? 1 : 0);
  const away = (actor: GameActor): boolean => (absent ? absent.includes(actor) : !starting && isAbsent(actor, last));
  const fields: Partial<Session> = {
    phase,
    number,
    seats: Object.fromEntries(theParty().map((actor) => [actor.id ?? "", seatOf(actor, away(actor))])),
    highlights: starting && houseRules().wounds !== "hp",
    bond: starting ? null : bondIn((await loadLibrary()).common),
    wants: starting ? expiries() : [],
  };
  const id = onceOnlyId("session", phase, `${number}`);
  const how = { id, title: sessionTitle({ phase, number }), mode: "public" } as const;
  const message = await postCard("session", fields, how).catch((error: unknown) => {
    // Another GM's click may have made the card a moment sooner.
    const theirs = game.messages.get(id);
    if (!theirs || theirs.isAuthor) throw error;
    return theirs;
  });
  await logSession(message);
  if (starting && last?.message && !last.card.finished) {
    await enter(last.message, "", { type: "finish", finished: true });
  }
  return message;
}

const inTurn = queue();

/** Asked for again, a checklist is found and not made anew. */
function checklist(phase: Phase, absent?: GameActor[]): Promise<Message | null> {
  requireGm();
  return inTurn(async () => {
    const last = latestSession();
    if (last?.card.phase === phase) return last.message ?? repost(last);
    return withHooks(`${phase}Session`, [absent], () => post(phase, last, absent));
  });
}

export const startSession = (absent?: GameActor[]): Promise<Message | null> => checklist("start", absent);

/** Left out, the absent are those who were absent at the start. */
export const endSession = (absent?: GameActor[]): Promise<Message | null> => checklist("end", absent);
