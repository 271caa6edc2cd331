// The solid rock round the lower gallery.
import { heading, meander, ORIGIN, type Point, points, polar, spline } from "../kit/geometry.ts";
import { curve, line, shape } from "../kit/paths.ts";
import { between, nth, spread, times } from "../kit/random.ts";
import { barred, dashed, define, fill, type Markup, put, stamp, stroke } from "../kit/svg.ts";
import { SHEET, WIDTH } from "./plan.ts";
import { BEDROCK } from "./rock.ts";

const BONE = "#4b3a2c";

export function strata(): Markup {
  const beds = times(21, (index) =>
    curve(
      meander(
        spline(
          [
            [-50, index * 110 - 200],
            [WIDTH + 50, index * 110 + 60],
          ],
          130,
        ),
        34,
        11,
      ),
    ),
  );
  return [fill(shape(SHEET), BEDROCK), dashed(beds, "#3a2b21", 3, "420 18 60 14 4 14 190 40")];
}

/** The bones of the old sea. The swimmer gives the eye something to rest on where the cistern is hidden. */
export function fossils(): Markup {
  const spine = spline(points("2690,500 2800,600 2790,760 2720,920 2710,1120 2780,1320 2770,1480 2680,1590"), 22);
  const across = (index: number, side: number, reach: number, sweep: number): Point[] => {
    const [at, along] = [nth(spine, index), heading(spine, index)];
    return [at, polar(at, reach * 0.7, along + side * 84), polar(at, reach, along + side * sweep)];
  };
  const bones = spine.flatMap((_, index) => {
    const chest = Math.max(0, 1 - ((index - 28) / 9) ** 2);
    return [-1, 1].map((side) => curve(across(index, side, 24 - index / 4 + chest * 92, 58)));
  });
  const paddle = (index: number, side: number): Markup =>
    put(
      nth(across(index, side, 60, 80), -1),
      { turn: heading(spine, index) + side * (index < 30 ? 82 : 52) },
      fill("M-10-9q40 6 78-12v42Q30 3-10 9z", BONE),
      barred(
        times(5, (toe) =>
          curve([
            [76, toe * 9 - 18],
            [130, toe * 15 - 30],
            [226 - Math.abs(toe - 2) * 22, toe * 4 - 8],
          ]),
        ),
        BONE,
        7,
        "13 4",
      ),
    );
  const skull = ["M0-8q-24-40-66-26l-96 24 2 8 110 2Q-20 14 0 6z", "M-14 16Q-40 34-70 30l-84 4v-7l92-9z"];
  const whorl = times(60, (step) => polar(ORIGIN, 4 * 1.048 ** step, step * 17));
  const shell = [line(whorl), ...whorl.slice(21).map((at, index) => line([at, nth(whorl, index)]))];
  return [
    [
      barred(curve(spine), BONE, 17, "17 5"),
      stroke(bones, BONE, 5),
      [19, 37].map((index) => [paddle(index, -1), paddle(index, 1)]),
    ],
    put(
      nth(spine, 0),
      { turn: 24 },
      fill(skull, BONE),
      barred("M-154 3h96M-148 22l84-7", BONE, 11, "3 8"),
      stroke("M-62-18h-8M-32-14h0", BEDROCK, 14),
    ),
    define("shell", () => stroke(shell, BONE, 3.5)),
    points("300,260 1800,270 2080,1700 1060,1500 1930,340").map((at) =>
      stamp("shell", at, { scale: between(0.6, 1.2), turn: spread(180) }),
    ),
  ];
}
