import { ms, type Row } from "./report.ts";
import type { MeasuredPage } from "./page.ts";
import { rollTimes } from "./sheet.ts";
import { both, median, repeat, type Two } from "./timing.ts";

/** The same user in the usual world, and in the one ten times its size. */
type Pair = Two<MeasuredPage>;

const LOADS = 3;
const MOST_TIMES = 12;
/** Two runs of the same work differ by about this much. */
const NOISE = 1.1;

type Figures = Two<number>;

const compared = ([usual, large]: Figures): string => `${ms(usual)} → ${ms(large)} (×${(large / usual).toFixed(1)})`;

const STEPS: Record<string, (user: MeasuredPage) => Promise<number>> = {
  "Start-up": (user) => user.reload().then(() => user.probes.startUpTime()),
  "Opening the browser": ({ probes }) => probes.openWindow(".ds-browse"),
  "Opening the GM's screen": ({ probes }) => probes.openWindow(".ds-screen-button"),
};

/** Each pass reloads, so that every opening is a first one. */
export async function opening(gms: Pair): Promise<Row[]> {
  const steps = Object.entries(STEPS);
  const pass = (measure: (user: MeasuredPage, step: () => Promise<number>) => Promise<number>): Promise<Figures[]> =>
    repeat(steps.length, (i) => both(gms, (user) => measure(user, async () => (await steps[i]?.[1](user)) ?? 0)));
  const passes = await repeat(LOADS, () => pass((_user, step) => step()));
  const owns = await pass((user, step) => user.ownTime(step));
  return steps.map(([what], i) => {
    const middle = (world: 0 | 1): number => median(passes.map((times) => times[i]?.[world] ?? Number.NaN));
    return {
      what: `${what}, usual → tenfold world`,
      value: compared([middle(0), middle(1)]),
      own: owns[i] && compared(owns[i]),
      goal: { text: `×${MOST_TIMES} or less`, met: middle(1) <= middle(0) * MOST_TIMES },
    };
  });
}

export async function rollingAtScale(players: Pair): Promise<Row> {
  const { times, own } = await rollTimes(players);
  return {
    what: "A roll with the sheet open, usual → tenfold world",
    value: compared(times),
    own: compared(own),
    goal: { text: `no slower (×${NOISE} or less)`, met: times[1] <= times[0] * NOISE },
  };
}
