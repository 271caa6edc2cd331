import type http from "node:http";
import type { Generation } from "../data/generation.ts";
import { listAt } from "../data/kinds.ts";
import { type ServerState } from "./connections.ts";
import { coreFile, fileIn, type ServedFile } from "./files.ts";
import { readManifest } from "./manifest.ts";
import { readPacks } from "./pack-cache.ts";
import { gamePage, joinPage } from "./pages.ts";

/** There are no accounts, so only our own pages, reached by a loopback name, may talk to the server. */
export function isLocal({ headers: { host = "", origin } }: http.IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function route(state: ServerState, generation: Generation, address: string): Promise<ServedFile | undefined> {
  const type = "text/html; charset=utf-8";
  if (address === "/" || address === "/join") {
    return { type, body: joinPage({ generation, manifest: state.manifest }, listAt(state.world.documents, "User")) };
  }
  if (address === "/game") {
    // The system may have been rebuilt since the last page was loaded.
    state.manifest = readManifest(state.systemDirectory);
    state.packs.setSystem(state.manifest, await readPacks(state.systemDirectory, state.manifest));
    return { type, body: gamePage({ generation, manifest: state.manifest }) };
  }
  for (const { manifest, directory } of state.packs.modules) {
    const modulePrefix = `/modules/${manifest.id}/`;
    if (address.startsWith(modulePrefix)) return fileIn(directory, address.slice(modulePrefix.length));
  }
  const prefix = `/systems/${state.manifest.id}/`;
  return address.startsWith(prefix) ? fileIn(state.systemDirectory, address.slice(prefix.length)) : coreFile(address);
}

export async function respond(
  state: ServerState,
  generation: Generation,
  request: http.IncomingMessage,
  response: http.ServerResponse,
): Promise<void> {
  const refuse = (status: number, text: string): void =>
    void response.writeHead(status, { "content-type": "text/plain" }).end(text);
  if (!isLocal(request)) return refuse(403, "The sandbox answers only its own pages, on localhost.");
  try {
    const address = decodeURIComponent((request.url ?? "/").split("?")[0] ?? "/");
    const served = await route(state, generation, address);
    if (!served) return refuse(404, `${address} was not found.`);
    response.writeHead(200, { "content-type": served.type }).end(served.body);
  } catch (error) {
    refuse(error instanceof URIError ? 400 : 500, (error as Error).message);
  }
}
