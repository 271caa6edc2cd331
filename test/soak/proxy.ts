import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocket, WebSocketServer } from "ws";
import type { Outcome } from "../../sandbox/protocol.ts";
import { queue } from "../../src/util/queue.ts";

export const FAILED_WRITE = "The disk is full.";

/** A write that the server took. Writes are numbered from 1, and its tab had seen the first `seen`. */
export interface Write extends Outcome {
  tab: string;
  number: number;
  seen: number;
}

export interface NetworkConditions {
  /** In milliseconds, for one message in one direction. */
  delay: () => number;
  fails: (tab: string, operation: Outcome) => boolean;
}

export const PERFECT_NETWORK: NetworkConditions = { delay: () => 0, fails: () => false };

/** One direction of one connection. It keeps its messages in order, as TCP does. */
class Channel {
  pending = 0;
  delivered = 0;
  gate: Promise<unknown> = Promise.resolve();
  readonly #inTurn = queue();

  carry(delay: number, deliver: () => unknown) {
    const due = delay && new Promise((done) => setTimeout(done, delay));
    this.pending++;
    void this.#inTurn(async () => {
      await Promise.all([due, this.gate]);
      await deliver();
      this.pending--;
      this.delivered++;
    });
  }
}

/** Stands between the pages and the sandbox, on loopback. It delays, fails and drops what passes, and notes each write. */
export class FaultyProxy {
  network = PERFECT_NETWORK;
  onWrite: (write: Write) => void = () => {};
  /** What the server itself refused. */
  readonly refusals: string[] = [];
  failed = 0;
  carried = 0;
  writes = 0;
  readonly #server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  readonly #links = new Map<string, { page: WebSocket; up: Channel; down: Channel }>();
  /** One request at a time reaches the server, so that their order is known. */
  readonly #inTurn = queue();

  async open(sandboxUrl: string): Promise<string> {
    this.#server.on("connection", (page, { url }) => this.#link(page, new URL(url ?? "", sandboxUrl)));
    if (!this.#server.address()) await once(this.#server, "listening");
    return `127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  get isIdle() {
    return [...this.#links.values()].every(({ up, down }) => !up.pending && !down.pending);
  }

  /** Whatever was on its way, in either direction, is lost. */
  cut(tab: string) {
    this.#links.get(tab)?.page.terminate();
  }

  /** Keeps back what this tab sends from now on. Gives the function that lets it through. */
  hold(tab: string) {
    let release = () => {};
    this.#links.get(tab)!.up.gate = new Promise<void>((done) => (release = done));
    return release;
  }

  held(tab: string) {
    return this.#links.get(tab)!.up.pending;
  }

  /** How many messages have passed between this tab and the proxy, leaving out its joining. */
  traffic(tab: string) {
    const { up, down } = this.#links.get(tab)!;
    return up.delivered - 1 + down.delivered;
  }

  close() {
    for (const tab of this.#links.keys()) this.cut(tab);
    this.#server.close();
  }

  #link(page: WebSocket, url: URL) {
    const tab = url.searchParams.get("tab") ?? "";
    const [up, down] = [new Channel(), new Channel()];
    const toPage = (text: string) => down.carry(this.network.delay(), () => page.send(text));
    let server: WebSocket;
    let answered: (text: string) => void;
    let joinedAt = 0;
    const answer = () => new Promise<string>((done) => (answered = done));
    this.#links.set(tab, { page, up, down });

    const join = async () => {
      server = new WebSocket(url);
      server.on("message", (data: Buffer) => {
        const text = data.toString();
        this.carried++;
        toPage(text);
        if (text.startsWith('{"kind":"welcome"') || /"number":\d+}$/.test(text.slice(-24))) answered(text);
      });
      await answer();
      joinedAt = this.writes;
    };
    const forward = async (text: string) => {
      if (page.readyState !== WebSocket.OPEN) return;
      const { kind, number, operation, seen } = JSON.parse(text);
      if (kind === "modify" && this.network.fails(tab, operation)) {
        this.failed++;
        return toPage(JSON.stringify({ kind: "refused", message: FAILED_WRITE, number }));
      }
      server.send(text);
      if (!number) return;
      const { outcome, message } = JSON.parse(await answer());
      if (message) this.refusals.push(message);
      if (outcome) this.onWrite({ ...outcome, tab, number: ++this.writes, seen: joinedAt + seen });
    };

    up.carry(0, () => this.#inTurn(join));
    page.on("message", (data: Buffer) => {
      this.carried++;
      up.carry(this.network.delay(), () => this.#inTurn(() => forward(data.toString())));
    });
    page.on("error", () => page.terminate());
    page.on("close", () => void this.#inTurn(async () => server.close()));
  }
}
