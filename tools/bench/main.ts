import { join } from "node:path";
import { parseArgs } from "node:util";
import type { WorldData } from "../../sandbox/protocol.ts";
import { loadWorld, saveWorld } from "../../sandbox/server/world.ts";
import type { Server } from "../../test/browser/support/server.ts";
import { command } from "../command.ts";
import { inScratch, ROOT } from "../files.ts";
import { inject, type OpenServer, withServers } from "../stage/servers.ts";
import { report, type Row, writeInto } from "./report.ts";
import { opening, type Pair, rolling } from "./scale.ts";
import { MeasuredPage } from "./page.ts";
import type * as Seed from "./seed.ts";
import { leaks, redrawing, writes } from "./sheet.ts";
import { sizes } from "./sizes.ts";
import { scaled, USUAL } from "./worlds.ts";

/** More than the GM's screen looks back over, so that it finds only cards that were really played. */
const PLAYED_ROLLS = 42;

const progress = (text: string): void => console.error(`${text}…`);

/** Plays the seed, and measures on the way what needs an empty chat or a second user. */
async function playSeed(server: Server): Promise<{ rows: Row[]; chromium: string }> {
  const gm = await MeasuredPage.take(server, "Gamemaster");
  const seed = await inject<typeof Seed>(gm.page, new URL("seed.ts", import.meta.url));
  await seed.populate(USUAL.npcs, USUAL.items);
  const player = await MeasuredPage.take(server, "Player 1");
  const rows = [...(await sizes(player)), await writes(player, gm)];
  await server.leave(player.page);
  await seed.play(PLAYED_ROLLS);
  const chromium = gm.page.context().browser()?.version() ?? "";
  await server.leave(gm.page);
  return { rows, chromium };
}

async function measure(open: OpenServer, scratch: string): Promise<string> {
  progress("Playing a small world");
  const { rows, chromium } = await playSeed(await open(scratch));
  const seed = loadWorld(scratch) as WorldData;
  const openScaled = (times: number): Promise<Server> => {
    saveWorld(join(scratch, `${times}`), scaled(seed, times));
    return open(join(scratch, `${times}`));
  };
  const [usual, large] = [await openScaled(1), await openScaled(10)];
  const pagesFor = async (user: string): Promise<Pair> => [
    await MeasuredPage.take(usual, user),
    await MeasuredPage.take(large, user),
  ];

  progress("Starting up, and opening windows");
  const gms = await pagesFor("Gamemaster");
  const opened = await opening(gms);
  for (const { server, page } of gms) await server.leave(page);

  progress("Rolling");
  const players = await pagesFor("Player 1");
  const rolled = await rolling(players);
  await large.leave(players[1].page);

  progress("Redrawing, opening and closing a sheet");
  return report([...rows, await redrawing(players[0]), ...opened, rolled, await leaks(players[0])], chromium);
}

await command(async () => {
  const { values } = parseArgs({ options: { write: { type: "boolean" } } });
  const figures = await inScratch((scratch) => withServers((open) => measure(open, scratch)));
  console.log(`\n${figures}`);
  if (values.write) await writeInto(join(ROOT, "docs/speed.md"), figures);
});
