import type { Data } from "../util/paths.ts";
import { Refusal } from "../util/refusal.ts";
import { blob, flag, parse, record, ShapeError, text, union } from "../util/shape.ts";
import { type GameUser, newId } from "./documents.ts";
import type { Details } from "./i18n.ts";
import { SYSTEM_ID } from "./system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE_MS = 8000;
/** How long a user has to answer a knock, when there is someone else to ask. */
const KNOCK_MS = 2500;

const packetShape = union({
  /** A user may have several tabs open. Each replies to a knock with its own id, and the first gets the query. */
  knock: { id: text() },
  query: { id: text(), tab: text(), name: text(), payload: blob<Data>() },
  reply: { id: text(), ok: flag(), result: text(), refusal: record({ reason: text(), details: blob<Details>() }) },
});

/** Answers another client's query with a short text. It must check the payload and the sender's rights. */
type Answerer = (name: string, payload: Data, senderId: string) => Promise<string>;
const waiting = new Map<string, { from: string; settle: (outcome: string | Refusal) => void }>();

let ownTab = "";

/** Puts a query to the first of these users who responds. If that is this user, `answerHere` runs instead. */
export async function sendQuery(
  query: { name: string; payload: unknown; answerHere: () => Promise<string> },
  [user, ...others]: GameUser[],
): Promise<string> {
  if (!user) throw new Refusal("nobodyToAsk", { name: "" });
  if (user.isSelf) return query.answerHere();
  let tab: string;
  try {
    tab = await send({ type: "knock" }, user, others.length ? KNOCK_MS : PATIENCE_MS);
  } catch (error) {
    // They have not been sent the query yet, so asking another cannot get it done twice.
    if (others.length) return sendQuery(query, others);
    throw error;
  }
  return send({ type: "query", tab, name: query.name, payload: query.payload }, user, PATIENCE_MS);
}

function send(packet: object, of: GameUser, patience: number): Promise<string> {
  const id = newId();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => settle(new Refusal("unconfirmed", { name: of.name })), patience);
    const settle = (outcome: string | Refusal): void => {
      clearTimeout(timer);
      waiting.delete(id);
      if (outcome instanceof Refusal) reject(outcome);
      else resolve(outcome);
    };
    waiting.set(id, { from: of.id ?? "", settle });
    emit({ ...packet, id }, of);
  });
}

function emit(packet: object, to: GameUser): void {
  game.socket.emit(CHANNEL, packet, { recipients: [to.id] });
}

async function receive(raw: unknown, senderId: string, answer: Answerer): Promise<void> {
  // The server appends the sender's id, so it is the one part of a packet that cannot be forged.
  const sender = game.users.get(senderId);
  if (!sender) return;
  const packet = parse(packetShape, raw);
  if (packet.type === "reply") {
    const asked = waiting.get(packet.id);
    const { reason, details } = packet.refusal;
    if (asked?.from === senderId) asked.settle(packet.ok ? packet.result : new Refusal(reason, details));
    return;
  }
  if (packet.type === "knock") return emit({ type: "reply", id: packet.id, ok: true, result: ownTab }, sender);
  if (packet.tab && packet.tab !== ownTab) return;
  try {
    emit(
      { type: "reply", id: packet.id, ok: true, result: await answer(packet.name, packet.payload, senderId) },
      sender,
    );
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const { reason, details } = error instanceof Refusal ? error : new Refusal("failed", { cause });
    emit({ type: "reply", id: packet.id, ok: false, refusal: { reason, details } }, sender);
  }
}

export function listenForQueries(answer: Answerer): void {
  ownTab = newId();
  game.socket.on(CHANNEL, (raw: unknown, senderId: string) => {
    receive(raw, senderId, answer).catch((error: unknown) => {
      // A packet that is not even shaped like ours has no id to answer to.
      if (!(error instanceof ShapeError)) throw error;
    });
  });
}
