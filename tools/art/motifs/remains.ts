// Great things in the sand, seen from the side. Each stands on the origin.
import { heading, mix, offset, type Point, points, polar, ribbon, spline } from "../kit/geometry.ts";
import { curve, line, shape } from "../kit/paths.ts";
import { between, nth, times } from "../kit/random.ts";
import { fill, type Markup, path, put, stroke } from "../kit/svg.ts";
import { drawnIn, type Inks } from "./buildings.ts";

/** A ship that the sea left behind, 520 long. */
export function wreck(inks: Inks): Markup {
  const frames = times(7, (index) => {
    const [x, height] = [-215 + index * 33, between(85, 135)];
    return path(
      `M${x + 18} 0q-26-40-16-${Math.round(height)}l9 3q-6 ${Math.round(height - 45)} 20 ${Math.round(height - 3)}z`,
    );
  });
  return drawnIn(
    inks,
    [
      path("M30-90L-14-350l9-3L44-90z"),
      fill("M-92-268l170-62c-6 30-2 54-16 84l-12-34-16 66-20-44-18 30-14-30-26 44-12-46z", inks.accent),
    ],
    [
      stroke("M-112-260L98-338", inks.line, 6),
      stroke("M-8-340Q100-200 226-176M-8-340Q-60-190-150-110", inks.line, 1.5),
      frames,
    ],
    path(
      "M-250 4q-34-50-26-128l12 4q-2 60 30 92l80 2-14-20 96 2-24-22 70 0-22-24q190-4 262-70 14-30 4-54 30 8 26 46C256-90 220-30 160 4z",
    ),
    fill("M-250 4l-10-18Q40 0 208-32q-20 22-48 36z", inks.shade),
    stroke("M-26-68Q150-70 240-132M-72-44Q120-40 228-90", inks.line, 2),
    stroke("M196-112q14-16 30-14-10 16-30 14", inks.line, 3, { fill: inks.window }),
  );
}

function coil(inks: Inks, course: string, width: (share: number) => number): Markup {
  const spine = spline(points(course), 20);
  const edge = (side: number): Point[] => offset(spine, (index) => side * width(index / (spine.length - 1)));
  const [back, flank, belly] = [edge(1), edge(-0.3), edge(-1)];
  const spikes = back.slice(1, -1).map((at, index) => {
    const along = heading(spine, index + 1);
    return shape([polar(at, -12, along + 20), polar(at, between(24, 36), along - 115), polar(at, 12, along + 20)]);
  });
  const plates = spine.map((at, index) =>
    curve([nth(back, index), polar(at, -12, heading(spine, index)), nth(belly, index)]),
  );
  return [
    fill(spikes, inks.accent),
    path(shape(ribbon(spine, width))),
    fill(shape([...flank, ...belly.toReversed()]), inks.shade),
    stroke(plates, inks.line, 2),
  ];
}

/** A wyrm swimming through the sand, 800 long. */
export function wyrm(inks: Inks, sand: string): Markup {
  const teeth = (from: Point, to: Point, angle: number): string[] =>
    times(5, (index) =>
      shape([
        mix(from, to, index / 5),
        polar(mix(from, to, (index + 0.5) / 5), 20, angle),
        mix(from, to, (index + 1) / 5),
      ]),
    );
  const head = [
    fill("M-6-28l-62-44 78 22zM-14-8l-66-18 62-8z", inks.accent),
    fill([teeth([34, -8], [128, -40], 80), teeth([34, 12], [108, 48], -60)], inks.window),
    path("M-14-34q30-26 62-14l62-10q22 2 30 26l-14-8-96 34q-8 8 0 16l78 36 14-6q-6 22-28 20L20 42q-30-2-38-12z"),
    stroke("M36-32l22-4-14 10z", inks.window, 4, { fill: inks.window }),
  ];
  const spray = points("-385,0 -262,0 -98,0 30,0").map(([x]) =>
    curve(points(`${x - 84},18 ${x - 50},10 ${x - 26},-16 ${x + 24},-12 ${x + 48},10 ${x + 84},18`)),
  );
  return drawnIn(
    inks,
    coil(inks, "-440,-120 -400,-90 -384,-40 -385,4", (share) => 2 + share * 20),
    coil(inks, "-262,4 -245,-70 -180,-108 -115,-70 -98,4", () => 30),
    coil(inks, "30,4 44,-80 22,-170 48,-250 120,-276", (share) => 42 - share * 10),
    put([120, -274], { turn: 12 }, head),
    stroke(spray, inks.line, 2, { fill: sand }),
    stroke(
      points("-440,22 -170,24 -10,26").map((at) => line([at, polar(at, 90, 0)])),
      inks.line,
      2,
    ),
  );
}

/** The back and ribs of some beast of the old sea, 800 long and highest near the left. */
export function skeleton(inks: Inks): Markup {
  const spine = spline(points("-330,-262 -150,-305 40,-262 220,-150 340,-50 470,10"), 33);
  const size = (index: number): number => 1.15 - index / 38;
  const rib = ([x, y]: Point, bow: number, width: number): string => {
    const course: Point[] = [
      [x, y],
      [x + y * bow * 0.75, y * 0.74],
      [x + y * bow, y * 0.36],
      [x + y * bow * 0.5, 50],
    ];
    return shape(ribbon(spline(course, 16), (share) => width * (0.65 + Math.sin(share * 3) / 2)));
  };
  const roots = spine.filter((_, index) => index % 2 && index < 20);
  const vertebra = "M-16-12q8 2 8-6 0-24 24-44-12 26-4 42 2 6 4 6 4 12 0 26-16-8-32 0-4-12 0-24z";
  return drawnIn(
    inks,
    fill(
      roots.map((at, index) => rib(at, -0.1, 6 * size(index * 2))),
      inks.shade,
    ),
    path(roots.map((at, index) => rib(at, 0.24, 10 * size(index * 2)))),
    stroke(curve(spine), inks.lit, 11),
    spine.map((at, index) => put(at, { turn: heading(spine, index), scale: size(index) }, path(vertebra))),
  );
}
