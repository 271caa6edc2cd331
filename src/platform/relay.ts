import type { Data } from "../util/paths.ts";
import { Refusal } from "../util/refusal.ts";
import { blob, flag, isObject, parse, record, type Shape, ShapeError, text, union } from "../util/shape.ts";
import { type GameUser, newId } from "./documents.ts";
import { errorMessage, logError } from "./errors.ts";
import type { StringDetails } from "./i18n.ts";
import { SYSTEM_ID } from "./system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const TIMEOUT_MS = 8000;
/** How long a user has to answer a ping, when there is someone else to ask. */
const PING_MS = 2500;

const packetShape = union({
  /** A user may have several tabs open. Each replies to a ping with its own id, and the first gets the query. */
  ping: { id: text() },
  query: { id: text(), tab: text(), name: text(), payload: blob<Data>() },
  /** Nobody replies to it. */
  notice: { name: text(), payload: blob<Data>() },
  reply: {
    id: text(),
    ok: flag(),
    result: text(),
    refusal: record({ reason: text(), details: blob<StringDetails>() }),
  },
});

/** Answers another client's query with a short text. It must check the payload and the sender's rights. */
type Answerer = (name: string, payload: Data, senderId: string) => Promise<string>;
const waiting = new Map<string, { from: string; finish: (outcome: string | Refusal) => void }>();

let ownTab = "";

export interface NoticeKind<T> {
  name: string;
  shape: Shape<T>;
}

const noticeListeners = new Map<string, (payload: Data, sender: GameUser) => void>();

/** Tells those of these users who are connected, and waits for nothing. */
export function sendNotice<T>({ name }: NoticeKind<T>, payload: T, users: GameUser[]): void {
  for (const user of users) emit({ type: "notice", name, payload }, user);
}

export function listenForNotices<T>(kind: NoticeKind<T>, listener: (payload: T, sender: GameUser) => void): void {
  noticeListeners.set(kind.name, (payload, sender) => listener(parse(kind.shape, payload), sender));
}

/** Sends a query to the first of these users who responds. If that is this user, `answerHere` runs instead. */
export async function sendQuery(
  query: { name: string; payload: unknown; answerHere: () => Promise<string> },
  [user, ...others]: GameUser[],
): Promise<string> {
  if (!user) throw new Refusal("nobodyToAsk", { name: "" });
  if (user.isSelf) return query.answerHere();
  let tab: string;
  try {
    tab = await send({ type: "ping" }, user, others.length ? PING_MS : TIMEOUT_MS);
  } catch (error) {
    // They have not been sent the query yet, so asking another cannot get it done twice.
    if (others.length) return sendQuery(query, others);
    throw error;
  }
  return send({ type: "query", tab, name: query.name, payload: query.payload }, user, TIMEOUT_MS);
}

function send(packet: Data, to: GameUser, timeoutMs: number): Promise<string> {
  const id = newId();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => finish(new Refusal("unconfirmed", { name: to.name })), timeoutMs);
    const finish = (outcome: string | Refusal): void => {
      clearTimeout(timer);
      waiting.delete(id);
      if (outcome instanceof Refusal) reject(outcome);
      else resolve(outcome);
    };
    waiting.set(id, { from: to.id ?? "", finish });
    emit({ ...packet, id }, to);
  });
}

function emit(packet: Data, to: GameUser): void {
  // Only Foundry 14 is known to heed `recipients`, so the packet names its recipient too.
  game.socket.emit(CHANNEL, { ...packet, to: to.id }, { recipients: [to.id] });
}

async function receive(raw: unknown, senderId: string, answer: Answerer): Promise<void> {
  // The server appends the sender's id, so it is the one part of a packet that cannot be forged.
  const sender = game.users.get(senderId);
  if (!sender || !isObject(raw) || raw.to !== game.user.id) return;
  const packet = parse(packetShape, raw);
  if (packet.type === "notice") return noticeListeners.get(packet.name)?.(packet.payload, sender);
  if (packet.type === "reply") {
    const asked = waiting.get(packet.id);
    const { reason, details } = packet.refusal;
    if (asked?.from === senderId) asked.finish(packet.ok ? packet.result : new Refusal(reason, details));
    return;
  }
  if (packet.type === "ping") return emit({ type: "reply", id: packet.id, ok: true, result: ownTab }, sender);
  if (packet.tab && packet.tab !== ownTab) return;
  try {
    emit(
      { type: "reply", id: packet.id, ok: true, result: await answer(packet.name, packet.payload, senderId) },
      sender,
    );
  } catch (error) {
    logError(error);
    const { reason, details } =
      error instanceof Refusal ? error : new Refusal("failed", { cause: errorMessage(error) });
    emit({ type: "reply", id: packet.id, ok: false, refusal: { reason, details } }, sender);
  }
}

export function listenForQueries(answer: Answerer): void {
  ownTab = newId();
  game.socket.on(CHANNEL, (raw: unknown, senderId: string) => {
    receive(raw, senderId, answer).catch((error: unknown) => {
      // A malformed packet has no id to reply to, so it is ignored.
      if (!(error instanceof ShapeError)) throw error;
    });
  });
}
