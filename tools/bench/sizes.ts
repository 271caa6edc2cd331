import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles, ROOT } from "../files.ts";
import { kB, type Row } from "./report.ts";
import type { MeasuredPage } from "./page.ts";

const DIST = join(ROOT, "dist");

function weigh(what: string, files: string[], kind: RegExp, limit?: number): Row {
  const chosen = [...new Set(files)].filter((file) => kind.test(file));
  if (!chosen.length) throw new Error(`No file was found for "${what}".`);
  const bytes = chosen.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);
  return {
    what,
    value: `${kB(bytes)} in ${chosen.length} ${chosen.length > 1 ? "files" : "file"}`,
    goal: limit ? { text: `${limit} kB or less`, met: bytes <= limit * 1000 } : undefined,
  };
}

/** `player` must be in a world whose chat is empty. */
export async function sizes(player: MeasuredPage): Promise<Row[]> {
  await player.reload();
  const atStart = await player.probes.fetched("beforeReady");
  await player.probes.openSheet();
  await player.probes.roll();
  await player.page.locator("#chat .ds-card").waitFor();
  const inPlay = await player.probes.fetched("soFar");
  return [
    weigh("Script at start-up", atStart, /\.js$/),
    weigh("Script once a sheet and a card are on screen", inPlay, /\.js$/),
    weigh("All the script there is", listFiles(DIST), /\.js$/),
    weigh("CSS", listFiles(DIST), /\.css$/, 12),
    weigh("Templates and strings once a sheet and a card are on screen", inPlay, /\.(hbs|json)$/),
  ];
}
