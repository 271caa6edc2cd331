import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type Browser, expect, type Page, test as base } from "@playwright/test";
import { startSandbox } from "../../sandbox/server.ts";
import { loadWorld } from "../../sandbox/server/world.ts";
import { FaultyProxy } from "./proxy.ts";

/** Runs in a page before anything else. It sends the socket through the proxy, and notes what the page has seen. */
function instrumentPage({ host, tab, userId }) {
  sessionStorage.setItem("userId", userId);
  let seen = 0;
  globalThis.traffic = 0;
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(`${url.replace(location.host, host)}&tab=${encodeURIComponent(tab)}`);
      this.addEventListener("message", () => traffic++);
      this.addEventListener("message", ({ data }) => (seen += Number(data.startsWith('{"kind":"modified"'))));
    }
    send(text) {
      traffic++;
      if (this.readyState === WebSocket.OPEN) super.send(`{"seen":${seen},${text.slice(1)}`);
    }
  };

  // A page that still has a timer running may yet act. A notification's five seconds are the exception.
  const [set, clear] = [setTimeout, clearTimeout];
  const timers = (globalThis.timers = new Set());
  globalThis.setTimeout = (task, delay) => {
    const id = set(() => (timers.delete(id), task()), delay);
    if (delay !== 5000) timers.add(id);
    return id;
  };
  globalThis.clearTimeout = (id) => (timers.delete(id), clear(id));

  addEventListener("DOMContentLoaded", () => {
    // Six chat logs would take most of the time, so a card is drawn only when its user looks, and never laid out.
    Hooks.once("setup", () => {
      const log = CONFIG.ui.chat.prototype;
      const [draw, stale] = [log.updateMessage, new Set()];
      log.updateMessage = async (message) => void stale.add(message);
      globalThis.look = async (message) => stale.delete(message) && draw.call(ui.chat, message);
    });
    document.head.insertAdjacentHTML("beforeend", "<style>#interface { display: none !important }</style>");
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (node.matches?.(".notification")) console.debug(`told: ${node.textContent}`);
      }
    }).observe(document.body, { childList: true, subtree: true });
  });
}

const ready = (page: Page) => page.waitForFunction("globalThis.game?.ready", null, { polling: 25, timeout: 90_000 });

/** A sandbox whose users all sit behind a proxy. */
export class ProxiedServer {
  readonly proxy = new FaultyProxy();
  readonly pages = new Map<string, Page>();
  /** What reached a console as an error, and what users were told. */
  readonly errors: string[] = [];
  readonly told: string[] = [];
  readonly #host: Promise<string>;

  constructor(
    private readonly browser: Browser,
    private readonly url: string,
    private readonly directory: string,
  ) {
    this.#host = this.proxy.open(url);
  }

  /** The documents as the server has saved them. */
  get saved() {
    return { ChatMessage: [], ...loadWorld(this.directory)!.documents };
  }

  async join(user: string, tab = user): Promise<Page> {
    const page = await this.browser.newPage();
    this.pages.set(tab, page);
    page.on("pageerror", (error) => this.errors.push(`uncaught: ${error.stack || error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
      else if (message.text().startsWith("told: ")) this.told.push(message.text().slice(6));
    });
    const userId = this.saved.User.find(({ name }) => name === user)._id;
    await page.addInitScript(instrumentPage, { host: await this.#host, tab, userId });
    await page.goto(`${this.url}/game`);
    await ready(page);
    return page;
  }

  async reload(page: Page) {
    await page.reload();
    await ready(page);
  }

  /** Waits until nothing is on the proxy, and no page has anything left to wait for. */
  async quiet() {
    const isStill = async () => {
      const carried = this.proxy.carried;
      const busy = await Promise.all(
        [...this.pages].map(([tab, page]) =>
          page.evaluate((passed) => timers.size > 0 || traffic !== passed, this.proxy.traffic(tab)),
        ),
      );
      return this.proxy.isIdle && carried === this.proxy.carried && !busy.some(Boolean);
    };
    await expect.poll(async () => (await isStill()) && isStill(), { intervals: [20], timeout: 90_000 }).toBe(true);
  }
}

export const test = base.extend<{ server: ProxiedServer; generation: 13 | 14 }>({
  generation: [14, { option: true }],
  server: async ({ browser, generation }, use) => {
    const world = fs.mkdtempSync(path.join(os.tmpdir(), "sandbox-world-"));
    const sandbox = await startSandbox({
      port: 0,
      world,
      generation,
      system: process.env.DARKSOL_SYSTEM || "dist",
      empty: true,
    });
    const server = new ProxiedServer(browser, sandbox.url, world);
    await use(server);
    await Promise.all([...server.pages.values()].map((page) => page.close()));
    server.proxy.close();
    await sandbox.close();
    fs.rmSync(world, { recursive: true, force: true });
  },
});
