// Buildings seen from the side, standing on the origin and lit from the right.
import { type Point, points, ring, shift } from "../kit/geometry.ts";
import { blob, circle, line, shape } from "../kit/paths.ts";
import { between, chance, spread, times } from "../kit/random.ts";
import { barred, fill, group, type Markup, path, put, stroke } from "../kit/svg.ts";

/** The same drawing serves as an inked vignette on a map and as a silhouette at dusk. */
export interface Inks {
  lit: string;
  shade: string;
  line: string;
  window: string;
  accent: string;
}

/** Outlines everything inside, and fills it with the lit colour unless it says otherwise. */
export const drawnIn = (inks: Inks, ...parts: Markup[]): string =>
  group({ fill: inks.lit, stroke: inks.line, "stroke-width": 3 }, parts);

function block(inks: Inks, at: Point, half: number, height: number, batter = height / 12): Markup {
  const side = (right: number, lean: number): string =>
    shape(shift(points(`${-half},0 ${batter - half},${-height} ${right - lean},${-height} ${right},0`), at));
  return [path(side(half, batter)), fill(side(-half * 0.45, -batter / 2), inks.shade)];
}

function dome(inks: Inks, [x, y]: Point, radius: number, rise = 1.15): Markup {
  const [r, h] = [Math.round(radius), Math.round(radius * rise)];
  const flank = `M${Math.round(x - r)} ${Math.round(y)}q0-${h} ${r}-${h + 6}`;
  return [
    path(`${flank}q${r} 6 ${r} ${h + 6}z`),
    fill(`${flank}q-${r >> 1} ${h >> 2}-${r >> 1} ${h + 6}z`, inks.shade),
  ];
}

const doorway = ([x, y]: Point, half: number, height: number): string =>
  `M${Math.round(x - half)} ${Math.round(y)}v-${height}a${half} ${half + 3} 0 0 1 ${2 * half} 0v${height}z`;

function house(inks: Inks, [x, y]: Point): Markup {
  const [half, height] = [between(20, 32), between(45, 105)];
  const windows = times(2, (index) =>
    line(shift(points("0,0 0,7"), [x + index * 11 - 2, y - height + 14 + index * 20])),
  );
  return [
    chance(0.4) ? dome(inks, [x, y - height], half - 9) : [],
    block(inks, [x, y], half, height, 3),
    stroke(windows, inks.window, 5),
  ];
}

function tower(inks: Inks, [x, y]: Point, half: number, height: number): Markup {
  const top = y - height;
  return [
    block(inks, [x, y], half, height),
    path(`M${x - half + 2} ${top + 4}v-24l10 10h${half - 20}l8-10 8 10h${half - 20}l10-10v24z`),
    stroke(`M${x + 4} ${top + 24}v14`, inks.window, 5),
  ];
}

/** A walled city under its queen's ziggurat, 800 wide and 620 tall. */
export function city(inks: Inks): Markup {
  const tiers = times(5, (tier) => {
    const [half, y] = [235 - tier * 44, -130 - tier * 66];
    return [
      block(inks, [0, y], half, 66, 14),
      barred(`M${-half * 0.4} ${y - 44}H${half - 20}`, inks.shade, 16, "5 13"),
    ];
  });
  const spire = (at: Point, height: number): Markup => [
    block(inks, [at[0], at[1] - height], 13, 34, 13),
    block(inks, at, 23, height, 10),
  ];
  const quarter = (count: number, gap: number, y: number): Markup =>
    times(count, (index) => (index - (count - 1) / 2) * gap)
      .filter((x) => Math.abs(x) > 40)
      .map((x) => house(inks, [x + spread(9), y]));
  return drawnIn(
    inks,
    [spire([-262, -90], 230), spire([228, -90], 290), spire([300, -70], 170)],
    fill("M-370-40v-80l130-30h480l130 30v80z", inks.shade),
    [tiers, block(inks, [0, -460], 30, 52), path("M-34-512l-8-46q14 26 42 26t42-26l-8 46z")],
    fill(circle([0, -572], 25), inks.accent),
    [
      fill("M-32-70L-9-460H15L44-70z", inks.accent),
      stroke(doorway([4, -462], 6, 22), inks.window, 3, { fill: inks.window }),
    ],
    [quarter(10, 62, -96), quarter(13, 56, -52)],
    [path("M-385-6l6-70Q0-50 379-76l6 70Q0 22-385-6z"), barred("M-372-58Q0-32 372-58", inks.shade, 9, "6 12")],
    points("-380,-2 -225,8 225,8 380,-2").map((at) => tower(inks, at, 30, 104)),
    [block(inks, [0, 14], 60, 104), tower(inks, [-66, 18], 32, 140), tower(inks, [66, 18], 32, 140)],
    fill(doorway([0, 14], 19, 48), inks.window),
  );
}

function tree(inks: Inks, [x, y]: Point, leaves: string): Markup {
  const crown = points("0,-112 -28,-92 28,-94 -34,-66 36,-64").map(([dx, dy]) =>
    ring([0, 0], 30, 16, 0.3).map(([px, py]): Point => [x + dx + px, y + dy + py * 0.62]),
  );
  return [
    stroke(`M${x} ${y}q-8-40 0-100m-3 66l-26-30m26 20l34-18`, inks.line, 6),
    crown.map((puff) => stroke(blob(puff), inks.line, 2, { fill: leaves })),
  ];
}

/** Tamarisk: a mud wall, a huddle of domes and a ring of trees, 520 wide. */
export function village(inks: Inks, leaves: string): Markup {
  const bare = ([x, y]: Point): string =>
    `M${x} ${y}q6-50-2-110m4 50l26-34 4-22m-4 22l18-6m-46 22l-26-26-2-20m2 20l-16-4`;
  return drawnIn(
    inks,
    points("-205,-34 200,-38 -130,-72 135,-78").map((at) => tree(inks, at, leaves)),
    stroke(points("-56,-84 2,-104 60,-88").map(bare), inks.line, 5),
    points("-105,-66 100,-68 -40,-62 42,-58 -165,-38 160,-38 -92,-30 92,-28").map((at) => [
      dome(inks, at, between(36, 46), 1.4),
      stroke(`M${at[0] + 10} ${at[1] - 30}v6`, inks.window, 7),
    ]),
    [path("M-225-8l5-42Q0-14 220-50l5 42Q0 32-225-8z"), barred("M-212-36Q0 0 212-36", inks.shade, 6, "6 20")],
    [block(inks, [0, 16], 44, 72), fill(doorway([4, 16], 15, 30), inks.window)],
    points("-262,14 258,12").map((at) => tree(inks, at, leaves)),
  );
}

/** A lighthouse with no sea, 330 tall. */
export const lighthouse = (inks: Inks): Markup =>
  drawnIn(
    inks,
    [
      block(inks, [0, -200], 30, 62),
      path("M-27-262l2-50 12 8 6-22 10 30 12-6 11 18v22z"),
      block(inks, [0, -40], 50, 160, 15),
    ],
    [
      block(inks, [0, -194], 44, 13),
      block(inks, [0, 0], 76, 42),
      block(inks, [-104, 6], 24, 30),
      block(inks, [108, 8], 18, 18),
    ],
    [fill(doorway([10, -42], 10, 24), inks.window), stroke("M8-120v14M6-168v12M5-244v14M3-284v10", inks.window, 7)],
    stroke("M38-150l-14 16 8 14-10 18", inks.line, 2),
  );

/** What is left of an aqueduct, 620 wide. */
export function aqueduct(inks: Inks): Markup {
  const arches = (count: number): string => "h-30v-80a30 34 0 0 0-60 0v80".repeat(count);
  const spans = [
    `M-300 0l4-120 22-14 4-30H10l-6 16 34 6 8 18-22 8q-24 4-24 36V0${arches(3)}z`,
    `M130 0l2-104-14-20 20-10 6-30h64l10 26 22 10 10 128${arches(1)}z`,
  ];
  return drawnIn(
    inks,
    put([-16, -5], {}, fill(spans, inks.shade)),
    path(spans),
    [stroke("M-270-146H2M142-146h72", inks.line, 2), barred("M-266-134H10M142-134h76", inks.shade, 9, "16 9")],
    [block(inks, [62, 8], 22, 26), block(inks, [96, 14], 13, 14), block(inks, [305, 2], 17, 52, 3)],
  );
}
