import type { CDPSession, Page } from "@playwright/test";
import type { Server } from "../../test/browser/support/server.ts";
import { inject, type Remote } from "../stage/servers.ts";
import type * as Probes from "./probes.ts";

export interface Memory {
  listeners: number;
  hooks: number;
  heap: number;
}

/** A user's page, with the instruments that measure it. */
export class MeasuredPage {
  private constructor(
    readonly server: Server,
    readonly page: Page,
    readonly probes: Remote<typeof Probes>,
    readonly cdp: CDPSession,
  ) {}

  static async take(server: Server, user: string): Promise<MeasuredPage> {
    const page = await server.join(user);
    page.setDefaultTimeout(120_000);
    await page.setViewportSize({ width: 1500, height: 950 });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
    return new MeasuredPage(server, page, await inject(page, new URL("probes.ts", import.meta.url)), cdp);
  }

  async reload(): Promise<void> {
    await this.server.reload(this.page);
    await this.probes.idle();
  }

  leave(): Promise<void> {
    return this.server.leave(this.page);
  }

  /** Delays each request by this many milliseconds, and turns the cache off. */
  async setRoundTrip(latency: number): Promise<void> {
    await this.cdp.send("Network.enable");
    await this.cdp.send("Network.setCacheDisabled", { cacheDisabled: true });
    const unlimited = { offline: false, downloadThroughput: -1, uploadThroughput: -1 };
    await this.cdp.send("Network.emulateNetworkConditions", { ...unlimited, latency });
  }

  /** The processor time that the page's main thread spends during `work`, in milliseconds. */
  async threadTime(work: () => Promise<unknown>): Promise<number> {
    const read = async (): Promise<number> => {
      const { metrics } = await this.cdp.send("Performance.getMetrics");
      return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) * 1000;
    };
    const before = await read();
    await work();
    return (await read()) - before;
  }

  /** The milliseconds of `work` in which the innermost script on the stack is one of the system's. */
  async ownTime(work: () => Promise<unknown>): Promise<number> {
    await this.cdp.send("Profiler.enable");
    await this.cdp.send("Profiler.setSamplingInterval", { interval: 250 });
    await this.cdp.send("Profiler.start");
    await work();
    const { nodes, samples = [], timeDeltas = [] } = (await this.cdp.send("Profiler.stop")).profile;
    await this.cdp.send("Profiler.disable");

    const byId = new Map(nodes.map((node) => [node.id, node]));
    const ours = new Set<number>();
    const visit = (id: number, inherited: boolean): void => {
      const { callFrame, children = [] } = byId.get(id) ?? {};
      // Built-in functions have no address, and count for their caller.
      const own = callFrame?.url ? callFrame.url.includes("/systems/darksol/") : inherited;
      if (own) ours.add(id);
      for (const child of children) visit(child, own);
    };
    visit(nodes[0]?.id ?? 0, false);
    return samples.reduce((sum, id, i) => sum + (ours.has(id) ? (timeDeltas[i] ?? 0) : 0), 0) / 1000;
  }

  async memory(): Promise<Memory> {
    // What one collection frees on the page's side of the engine is let go by the next.
    for (let i = 0; i < 3; i++) await this.cdp.send("HeapProfiler.collectGarbage");
    return {
      listeners: (await this.cdp.send("Memory.getDOMCounters")).jsEventListeners,
      hooks: await this.probes.hooksAdded(),
      heap: (await this.cdp.send("Runtime.getHeapUsage")).usedSize,
    };
  }
}
