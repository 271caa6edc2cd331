import { isFunction } from "../../data/objects.ts";
import { allowOptions, notImplemented, strict } from "../../data/strict.ts";
import type { Notice, Numbered, Request, Welcome } from "../../protocol.ts";
import { ui } from "./state.ts";

type Listener = (payload: unknown, senderId: string) => unknown;

const LOST = "The connection to the sandbox is lost. Reload the page once it is running again.";
const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
const backlog: Numbered<Notice>[] = [];
let listeners: { channel: string; listener: Listener }[] = [];
let handler: ((notice: Notice) => unknown) | undefined;
let socket: WebSocket;
let lastNumber = 0;

function dispatch(notice: Numbered<Notice>): void {
  if (!handler) return void backlog.push(notice);
  const caller = waiting.get(notice.number ?? 0);
  waiting.delete(notice.number ?? 0);
  if (notice.kind === "refused") caller?.reject(new Error(notice.message));
  else if (notice.kind === "result") caller?.resolve(notice.value);
  else if (notice.kind === "emit") {
    for (const { channel, listener } of listeners)
      if (channel === notice.channel) listener(notice.payload, notice.userId);
  } else {
    const value = handler(notice);
    caller?.resolve(value);
  }
}

export function connect(userId: string): Promise<Welcome> {
  socket = new WebSocket(`ws://${location.host}/socket?user=${encodeURIComponent(userId)}`);
  socket.addEventListener("close", ({ code }) => {
    if (code === 4001) return location.replace("/join");
    ui.notifications?.warn(LOST, { permanent: true, console: false });
    for (const caller of waiting.values()) caller.reject(new Error(LOST));
  });
  return new Promise((resolve) => {
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const notice = JSON.parse(data) as Numbered<Notice>;
      if (notice.kind === "welcome") resolve(notice);
      else dispatch(notice);
    });
  });
}

/** Starts handling notices, beginning with those that came while the world was being set up. */
export function listen(handle: (notice: Notice) => unknown): void {
  handler = handle;
  backlog.splice(0).forEach(dispatch);
}

export function request<T>(body: Request): Promise<T> {
  if (socket.readyState !== WebSocket.OPEN) return Promise.reject(new Error(LOST));
  socket.send(JSON.stringify({ ...body, number: ++lastNumber }));
  return new Promise((resolve, reject) => waiting.set(lastNumber, { resolve, reject }));
}

export const systemSocket = strict("game.socket", {
  get connected(): boolean {
    return socket.readyState === WebSocket.OPEN;
  },
  on(channel: string, listener: Listener): void {
    listeners.push({ channel, listener });
  },
  off(channel: string, listener?: Listener): void {
    listeners = listeners.filter((entry) => entry.channel !== channel || (listener && entry.listener !== listener));
  },
  emit(channel: string, payload: unknown, options?: { recipients?: string[] }, callback?: unknown): void {
    if (isFunction(options) || callback) throw notImplemented("The callback of game.socket.emit");
    allowOptions("game.socket.emit", options, ["recipients"]);
    socket.send(JSON.stringify({ kind: "emit", channel, payload, recipients: options?.recipients }));
  },
});
