import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, Server, test as base } from "../browser/support/server.ts";

export const SAVED = path.join(import.meta.dirname, "saved");

/** Every format that has been saved, oldest first. */
export const savedFormats = (): number[] =>
  fs
    .readdirSync(SAVED)
    .map((name) => Number(name.replace("format-", "")))
    .filter(Boolean)
    .sort((a, b) => a - b);

export const savedFile = (format: number, name: string) => path.join(SAVED, `format-${format}`, `${name}.json`);

export const readSaved = (format: number, name: string) => JSON.parse(fs.readFileSync(savedFile(format, name), "utf8"));

/** `open` starts a server on a copy of a saved world, or on an empty one. Its `stored` is what the server holds. */
export const test = base.extend({
  open: async ({ browser, generation, system }, use) => {
    base.skip(Boolean(process.env.FOUNDRY_URL), "It needs a world of its own.");
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "saved-world-"));
    const file = path.join(folder, "world.json");
    let server: Server | undefined;
    try {
      await use(async (world, options = {}) => {
        await server?.close();
        if (world) fs.writeFileSync(file, JSON.stringify(world));
        server = new Server(browser, { port: 0, world: folder, system, generation, empty: true, ...options });
        await server.open();
        return Object.assign(server, { stored: () => JSON.parse(fs.readFileSync(file, "utf8")) });
      });
      await server?.close();
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  },
});

export const setting = (page, key: string) =>
  expect.poll(() => page.evaluate((k) => game.settings.get("darksol", k), key));

/** By compendium and id: each entry's type and slug, or "" where it has no slug. */
export const packContents = (page) =>
  page.evaluate(async () => {
    const contents = {};
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "system")) {
      const index = await pack.getIndex({ fields: ["system.slug"] });
      contents[pack.collection] = Object.fromEntries(
        index.map(({ _id, type, system }) => [_id, system?.slug ? `${type}:${system.slug}` : ""]),
      );
    }
    return contents;
  });
