import { Refusal } from "../rules/refusal.ts";
import { blob, flag, parse, record, type Shape, ShapeError, text, union } from "../rules/shape.ts";
import { type GameUser, newId } from "./documents.ts";
import type { Details } from "./i18n.ts";
import { SYSTEM_ID } from "./system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE_MS = 8000;

const packetShape = union({
  request: { id: text(), name: text(), payload: blob<object>() },
  reply: { id: text(), ok: flag(), result: text(), refusal: record({ reason: text(), details: blob<Details>() }) },
});

type Handler = (payload: object, sender: GameUser) => Promise<string>;
const handlers = new Map<string, Handler>();
const waiting = new Map<string, { from: string; settle: (outcome: string | Refusal) => void }>();

/** Something that one user can ask another's client to do. It answers with a short text, such as an id. */
export type Request<T> = (payload: T, of: GameUser) => Promise<string>;

/** The handler must check the sender's rights itself. Its payload has already been checked against the shape. */
export function defineRequest<T extends object>(
  name: string,
  shape: Shape<T>,
  handler: (payload: T, sender: GameUser) => Promise<string>,
): Request<T> {
  handlers.set(name, (payload, sender) => handler(parse(shape, payload), sender));
  return (payload, of) => (of.isSelf ? handler(payload, game.user) : send(name, payload, of));
}

function send(name: string, payload: object, of: GameUser): Promise<string> {
  const id = newId();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => settle(new Refusal("unconfirmed", { name: of.name })), PATIENCE_MS);
    const settle = (outcome: string | Refusal): void => {
      clearTimeout(timer);
      waiting.delete(id);
      if (outcome instanceof Refusal) reject(outcome);
      else resolve(outcome);
    };
    waiting.set(id, { from: of.id ?? "", settle });
    emit({ type: "request", id, name, payload }, of);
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
  game.socket.on(CHANNEL, (raw: unknown, senderId: string) => {
    receive(raw, senderId).catch((error: unknown) => {
      // A packet that is not even shaped like ours has no id to answer to.
      if (!(error instanceof ShapeError)) throw error;
    });
  });
}
