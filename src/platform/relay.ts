import { Refusal } from "../util/refusal.ts";
import { blob, flag, parse, record, type Shape, ShapeError, text, union } from "../util/shape.ts";
import { type GameUser, newId } from "./documents.ts";
import type { Details } from "./i18n.ts";
import { SYSTEM_ID } from "./system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE_MS = 8000;
/** How long a user has to answer a knock, when there is someone else to ask. */
const KNOCK_MS = 2500;

const packetShape = union({
  /** A user may have several tabs open. Each replies to a knock with its own id, and the first gets the request. */
  knock: { id: text() },
  request: { id: text(), tab: text(), name: text(), payload: blob<object>() },
  reply: { id: text(), ok: flag(), result: text(), refusal: record({ reason: text(), details: blob<Details>() }) },
});

type Handler = (payload: object, sender: GameUser) => Promise<string>;
const handlers = new Map<string, Handler>();
const waiting = new Map<string, { from: string; settle: (outcome: string | Refusal) => void }>();

let ownTab = "";

/** Something that one user can ask of another's client: the first of these that is awake. It answers with a short text. */
export type Request<T> = (payload: T, of: GameUser, ...otherwise: GameUser[]) => Promise<string>;

/** The handler must check the sender's rights itself. Its payload has already been checked against the shape. */
export function defineRequest<T extends object>(
  name: string,
  shape: Shape<T>,
  handler: (payload: T, sender: GameUser) => Promise<string>,
): Request<T> {
  handlers.set(name, (payload, sender) => handler(parse(shape, payload), sender));
  const request: Request<T> = async (payload, of, ...[next, ...rest]) => {
    if (of.isSelf) return handler(payload, game.user);
    let tab: string;
    try {
      tab = await send({ type: "knock" }, of, next ? KNOCK_MS : PATIENCE_MS);
    } catch (error) {
      // Nothing has been asked of them yet, so it cannot be done twice.
      if (next) return request(payload, next, ...rest);
      throw error;
    }
    return send({ type: "request", tab, name, payload }, of, PATIENCE_MS);
  };
  return request;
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

async function receive(raw: unknown, senderId: string): Promise<void> {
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
    const handler = handlers.get(packet.name);
    if (!handler) throw new Refusal("unknownRequest", { name: packet.name });
    emit({ type: "reply", id: packet.id, ok: true, result: await handler(packet.payload, sender) }, sender);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const { reason, details } = error instanceof Refusal ? error : new Refusal("failed", { cause });
    emit({ type: "reply", id: packet.id, ok: false, refusal: { reason, details } }, sender);
  }
}

export function listenForRequests(): void {
  ownTab = newId();
  game.socket.on(CHANNEL, (raw: unknown, senderId: string) => {
    receive(raw, senderId).catch((error: unknown) => {
      // A packet that is not even shaped like ours has no id to answer to.
      if (!(error instanceof ShapeError)) throw error;
    });
  });
}
