import { join } from "node:path";
import { parseArgs } from "node:util";
import type { WorldData } from "../../sandbox/protocol.ts";
import { loadWorld, saveWorld } from "../../sandbox/server/world.ts";
import type { Table } from "../../test/browser/support/table.ts";
import { command } from "../command.ts";
import { inScratch, ROOT } from "../files.ts";
import { inject, type OpenTable, withTables } from "../stage/table.ts";
import { report, type Row, writeInto } from "./report.ts";
import { opening, type Pair, rolling } from "./scale.ts";
import { Seat } from "./seat.ts";
import type * as Seed from "./seed.ts";
import { leaks, redrawing, writes } from "./sheet.ts";
import { sizes } from "./sizes.ts";
import { scaled, USUAL } from "./worlds.ts";

/** More than the GM's screen looks back over, so that it finds only cards that were really played. */
const PLAYED_ROLLS = 42;

const progress = (text: string): void => console.error(`${text}…`);

/** Plays the seed, and measures on the way what needs an empty chat or a second user. */
async function firstEvening(table: Table): Promise<{ rows: Row[]; chromium: string }> {
  const gm = await Seat.take(table, "Gamemaster");
  const seed = await inject<typeof Seed>(gm.page, new URL("seed.ts", import.meta.url));
  await seed.populate(USUAL.npcs, USUAL.items);
  const player = await Seat.take(table, "Player 1");
  const rows = [...(await sizes(player)), await writes(player, gm)];
  await table.leave(player.page);
  await seed.play(PLAYED_ROLLS);
  const chromium = gm.page.context().browser()?.version() ?? "";
  await table.leave(gm.page);
  return { rows, chromium };
}

async function measure(open: OpenTable, scratch: string): Promise<string> {
  progress("Playing a small world");
  const { rows, chromium } = await firstEvening(await open(scratch));
  const seed = loadWorld(scratch) as WorldData;
  const openScaled = (times: number): Promise<Table> => {
    saveWorld(join(scratch, `${times}`), scaled(seed, times));
    return open(join(scratch, `${times}`));
  };
  const [usual, large] = [await openScaled(1), await openScaled(10)];
  const seatsFor = async (user: string): Promise<Pair> => [await Seat.take(usual, user), await Seat.take(large, user)];

  progress("Starting up, and opening windows");
  const gms = await seatsFor("Gamemaster");
  const opened = await opening(gms);
  for (const { table, page } of gms) await table.leave(page);

  progress("Rolling");
  const players = await seatsFor("Player 1");
  const rolled = await rolling(players);
  await large.leave(players[1].page);

  progress("Redrawing, opening and closing a sheet");
  return report([...rows, await redrawing(players[0]), ...opened, rolled, await leaks(players[0])], chromium);
}

await command(async () => {
  const { values } = parseArgs({ options: { write: { type: "boolean" } } });
  const table = await inScratch((scratch) => withTables((open) => measure(open, scratch)));
  console.log(`\n${table}`);
  if (values.write) await writeInto(join(ROOT, "docs/speed.md"), table);
});
