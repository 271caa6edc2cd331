import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "../files.ts";
import type { MeasuredPage } from "./page.ts";
import { kB, type Row, shareRow } from "./report.ts";
import { both, medians, type Two } from "./timing.ts";

const [MOST_BYTES, MOST_REQUESTS, MOST_CSS] = [180_000, 8, 12_000];
const [ROUND_TRIP_MS, JOINS] = [100, 3];

interface Weight {
  bytes: number;
  requests: number;
}

function weigh(build: string, files: string[], kind: RegExp): Weight {
  const chosen = [...new Set(files)].filter((file) => kind.test(file));
  if (!chosen.length) throw new Error(`No file of ${build} matches ${kind}.`);
  const bytes = chosen.reduce((sum, file) => sum + gzipSync(readFileSync(join(build, file))).length, 0);
  return { bytes, requests: chosen.length };
}

/** Joins with an empty chat and nothing cached, opens the sheet and rolls. It gives the time to the card. */
async function joinAndRoll(player: MeasuredPage): Promise<number> {
  await player.probes.clearChat();
  await player.server.reload(player.page);
  return player.probes.firstCard();
}

export async function joining(players: Two<MeasuredPage>, builds: Two<string>): Promise<Row[]> {
  await both(players, (player) => player.setRoundTrip(ROUND_TRIP_MS));
  const times = await medians(JOINS, players, joinAndRoll);
  await both(players, (player) => player.setRoundTrip(0));

  const fetched = await both(players, ({ probes }) => probes.fetched());
  const row = (what: string, kind: RegExp, files: Two<string[]>, goal?: (now: Weight) => Row["goal"]): Row => {
    const [before, now] = [weigh(builds[0], files[0], kind), weigh(builds[1], files[1], kind)];
    const text = ({ bytes, requests }: Weight): string => `${kB(bytes)} in ${requests}`;
    return { what, before: text(before), value: text(now), goal: goal?.(now) };
  };
  return [
    row("From joining to the first card, in requests", /\.(js|css|hbs|json)$/, fetched, ({ bytes, requests }) => ({
      text: `at most ${MOST_BYTES / 1000} kB in ${MOST_REQUESTS}`,
      met: bytes <= MOST_BYTES && requests <= MOST_REQUESTS,
    })),
    row("Of that, script and templates", /\.(js|hbs)$/, fetched),
    row("Of that, strings", /\.json$/, fetched),
    row("Of that, styles", /\.css$/, fetched, ({ bytes }) => ({
      text: `at most ${MOST_CSS / 1000} kB`,
      met: bytes <= MOST_CSS,
    })),
    row("All the script there is, in files", /\.js$/, [listFiles(builds[0]), listFiles(builds[1])]),
    shareRow(`From joining to the first card, with a ${ROUND_TRIP_MS} ms round trip`, times, "half", 1 / 2),
  ];
}
