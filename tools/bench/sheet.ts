import { kB, ms, type Row } from "./report.ts";
import type { MeasuredPage } from "./page.ts";
import { median, repeat } from "./timing.ts";

const FRAME_MS = 16;
const [WARM_UP, REDRAWS, OPENINGS] = [10, 41, 200];
/** The engine's compiled code and caches live on the heap too, and settle slowly. */
const FLAT_BYTES = 500_000;

export async function writes(player: MeasuredPage, gm: MeasuredPage): Promise<Row> {
  for (const { probes } of [player, gm]) await probes.watchWrites();
  await player.probes.roll();
  const all = [...(await player.probes.takeWrites()), ...(await gm.probes.takeWrites())];
  const count = (write: string): number => all.filter((other) => other === write).length;
  const [messages, updates] = [count("create ChatMessage"), count("update Actor")];
  const others = all.length - messages - updates;
  return {
    what: "Writes for a roll that marks experience",
    value: `messages ${messages}, actor ${updates}, other ${others}`,
    goal: { text: "1 message, at most 1 write to the actor", met: messages === 1 && updates <= 1 && !others },
  };
}

export async function redrawing(player: MeasuredPage): Promise<Row> {
  const { probes } = player;
  const afterChanges = (times: number, measure: () => Promise<number>): Promise<number[]> =>
    repeat(times, (turn) => probes.changeHarm((turn % 3) + 1).then(measure));
  await probes.openSheet();
  await afterChanges(WARM_UP, () => probes.redraw());
  const time = median(await afterChanges(REDRAWS, () => probes.redraw()));
  const own = await player.ownTime(() => repeat(REDRAWS, () => probes.redraw()));
  await probes.closeSheet();
  return {
    what: "Redrawing a full character sheet",
    value: ms(time),
    own: ms(own / REDRAWS),
    goal: { text: `${FRAME_MS} ms or less`, met: time <= FRAME_MS },
  };
}

export async function leaks(player: MeasuredPage): Promise<Row> {
  await player.probes.watchHooks();
  await player.probes.cycleSheet(OPENINGS / 4);
  const before = await player.memory();
  await player.probes.cycleSheet(OPENINGS);
  const after = await player.memory();
  const [listeners, hooks, heap] = [
    after.listeners - before.listeners,
    after.hooks - before.hooks,
    after.heap - before.heap,
  ];
  return {
    what: `Growth after opening and closing a sheet ${OPENINGS} times`,
    value: `listeners ${listeners}, hooks ${hooks}, heap ${kB(heap)} on ${(before.heap / 1e6).toFixed(1)} MB`,
    goal: {
      text: `no listeners or hooks, heap under ${FLAT_BYTES / 1000} kB`,
      met: listeners <= 0 && hooks <= 0 && heap < FLAT_BYTES,
    },
  };
}
