import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { WebSocketServer } from "ws";
import type { Generation } from "./data/generation.ts";
import { listAt } from "./data/kinds.ts";
import { BUILDS } from "./protocol.ts";
import { clientFiles, coreFile, fileIn, type Served } from "./server/files.ts";
import { Hub, type Table } from "./server/hub.ts";
import { Packs, readModule } from "./server/packs.ts";
import { gamePage, joinPage } from "./server/pages.ts";
import { readManifest, readPacks } from "./server/system.ts";
import { loadWorld, newWorld, saveWorld } from "./server/world.ts";

export interface SandboxOptions {
  /** 0 picks a free port. */
  port: number;
  world: string;
  system: string;
  generation: Generation;
  /** Leaves the sample out of a new world. */
  empty: boolean;
  /** The folders of the modules that are enabled. */
  modules?: string[];
}

export interface Sandbox {
  url: string;
  close(): Promise<void>;
}

/** There are no accounts, so only our own pages, reached by a loopback name, may talk to the server. */
function isLocal({ headers: { host = "", origin } }: http.IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function route(table: Table, generation: Generation, address: string): Promise<Served | undefined> {
  const type = "text/html; charset=utf-8";
  if (address === "/" || address === "/join") {
    return { type, body: joinPage({ generation, manifest: table.manifest }, listAt(table.world.documents, "User")) };
  }
  if (address === "/game") {
    // The system may have been rebuilt since the last page was loaded.
    table.manifest = readManifest(table.systemDirectory);
    table.packs.setSystem(table.manifest, await readPacks(table.systemDirectory, table.manifest));
    return { type, body: gamePage({ generation, manifest: table.manifest }) };
  }
  for (const { manifest, directory } of table.packs.modules) {
    const home = `/modules/${manifest.id}/`;
    if (address.startsWith(home)) return fileIn(directory, address.slice(home.length));
  }
  const prefix = `/systems/${table.manifest.id}/`;
  return address.startsWith(prefix) ? fileIn(table.systemDirectory, address.slice(prefix.length)) : coreFile(address);
}

async function respond(
  table: Table,
  generation: Generation,
  request: http.IncomingMessage,
  response: http.ServerResponse,
): Promise<void> {
  const refuse = (status: number, text: string): void =>
    void response.writeHead(status, { "content-type": "text/plain" }).end(text);
  if (!isLocal(request)) return refuse(403, "The sandbox answers only its own pages, on localhost.");
  try {
    const address = decodeURIComponent((request.url ?? "/").split("?")[0] ?? "/");
    const served = await route(table, generation, address);
    if (!served) return refuse(404, `${address} was not found.`);
    response.writeHead(200, { "content-type": served.type }).end(served.body);
  } catch (error) {
    refuse(error instanceof URIError ? 400 : 500, (error as Error).message);
  }
}

async function openTable({
  world: worldPath,
  system,
  generation,
  empty,
  modules = [],
}: SandboxOptions): Promise<Table> {
  const [worldDirectory, systemDirectory] = [path.resolve(worldPath), path.resolve(system)];
  const manifest = readManifest(systemDirectory);
  const installed = modules.map((directory) => readModule(directory, manifest));
  const [shipped] = await Promise.all([readPacks(systemDirectory, manifest), clientFiles()]);
  const world = loadWorld(worldDirectory) ?? (await newWorld(empty ? null : shipped));
  const packs = new Packs(world, installed);
  packs.setSystem(manifest, shipped);
  await packs.load();
  return {
    world,
    manifest,
    packs,
    worldDirectory,
    systemDirectory,
    coreVersion: `${generation}.${BUILDS[generation]}`,
  };
}

export async function startSandbox(given: Partial<SandboxOptions> = {}): Promise<Sandbox> {
  const { port = 30_000, world = ".world", system = "dist", generation = 14, empty = false, modules } = given;
  const table = await openTable({ port, world, system, generation, empty, modules });
  const hub = new Hub(table);
  const sockets = new WebSocketServer({ noServer: true });
  const server = http.createServer((request, response) => void respond(table, generation, request, response));
  server.on("upgrade", (request, stream, head) => {
    if (!isLocal(request)) return void stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const userId = new URLSearchParams(request.url?.split("?")[1]).get("user");
    sockets.handleUpgrade(request, stream, head, (socket) => hub.join(socket, userId));
  });
  const close = async (): Promise<void> => {
    for (const socket of sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([closed, table.packs.saved()]);
  };
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    saveWorld(table.worldDirectory, table.world);
  } catch (error) {
    await close();
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port, or let --port 0 pick one.`, { cause: error });
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}
