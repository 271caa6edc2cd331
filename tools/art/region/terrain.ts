// The layers of land under the routes and places.
import {
  cells,
  corners,
  cracks,
  distance,
  inside,
  meander,
  mix,
  nearest,
  offset,
  type Point,
  points,
  ribbon,
  roughen,
  scatter,
  spline,
} from "../kit/geometry.ts";
import { CLAY, GOLD, OCHRE, PARCHMENT, SALT, SAND, TAN, UMBER } from "../kit/palette.ts";
import { blob, line, shape } from "../kit/paths.ts";
import { between, chance, nth, pick, spread, times } from "../kit/random.ts";
import { clip, dashed, define, fill, inked, type Markup, stamp, stroke } from "../kit/svg.ts";
import { mottle } from "../kit/texture.ts";
import { BADLANDS, DUNE_SEA, GLASS, HEIGHT, isClear, PAN, SHEET, SHORE, WADIS, WIDTH } from "./plan.ts";
import { butte, cliff, dune, scrub, shards, stones } from "./relief.ts";

const BUTTES = ["120,40 26,26", "20,30 70,52 18,70", "54,48", "17,74 20,44", "34,28 96,44 40,32", "24,58 16,30 44,50"];

export const ground = (): Markup => [
  fill(shape(SHEET), SAND),
  mottle(SHEET, 230, OCHRE, 0.1),
  mottle(corners([0, 0, WIDTH, 520]), 190, CLAY, 0.09),
  mottle(DUNE_SEA, 170, GOLD, 0.13),
];

export function saltPan(): Markup {
  const edge = meander(spline(meander(PAN, 24, 10), 11), 6, 9);
  const flattened = (side: Point[]): Point[] => side.map(([x, y]) => [x, y / 1.9]);
  const crust = cracks(scatter(corners([540, 1080, 1900, 2240]), 40), 70).map(flattened);
  const fromShore = (side: Point[]): number => nearest(nth(side, 0), PAN);
  const kept = crust.filter((side) => inside(nth(side, 0), SHORE) && fromShore(side) < between(70, 190));
  return [
    [110, 56].map((width) =>
      stroke(blob(edge.filter((_, index) => index % 3 === 0)), PARCHMENT, width, { opacity: 0.4 }),
    ),
    dashed(
      blob(
        offset(
          edge.filter((_, index) => index % 3 === 0),
          20,
        ),
      ),
      UMBER,
      1.8,
      "0 6 0 9",
    ),
    clip("pan", shape(edge), fill(shape(SHEET), SALT), stroke(kept.map(line), TAN, 1.3)),
    stroke(shape(edge), UMBER, 2),
  ];
}

/** Sites that are closer from north to south than from west to east, as rows of hills are. */
const rows = (area: Point[], gap: number, squash: number): Point[] =>
  scatter(
    area.map(([x, y]) => [x, y * squash]),
    gap,
  ).map(([x, y]) => [x, y / squash]);

export function hills(): Markup {
  const coast = (course: string): Markup => {
    const brink = roughen(roughen(spline(points(course), 60), 34, 10), 11, 3);
    return cliff(brink, (index) => 2 + 30 * Math.sin((Math.PI * index) / brink.length) ** 0.7);
  };
  const sites = BADLANDS.flatMap((area) => rows(area, 132, 2.1));
  return [
    [
      "690,620 760,575 860,556 950,580",
      "1010,560 1110,515 1260,498 1400,530 1530,540",
      "1620,560 1730,595 1840,680",
    ].map(coast),
    BUTTES.map((crags, index) => define(`butte-${index}`, () => butte(crags))),
    sites.map((at, index) => stamp(`butte-${index % BUTTES.length}`, at, { scale: between(0.72, 1) })),
  ];
}

export function wadis(): Markup {
  const beds = WADIS.map((course) =>
    shape(ribbon(meander(spline(points(course), 14), 15, 11), (share) => 1 + share * 9)),
  );
  return [fill(beds, "#f1deb4"), dashed(beds, UMBER, 1.3, "9 5 0 5 0 5")];
}

export function dunes(): Markup {
  const sites = rows(DUNE_SEA, 84, 2.6);
  return [
    times(6, (index) => define(`dune-${index}`, dune)),
    sites
      .filter((at) => isClear(at, 20))
      .map((at) => stamp(`dune-${pick([0, 1, 2, 3, 4, 5])}`, at, { scale: between(0.6, 0.8) + (at[1] - 1100) / 1100 })),
  ];
}

export function glass(): Markup {
  const heart: Point = [2030, 1240];
  const whole = cells(
    scatter(
      GLASS.map(([x, y]) => [x, y * 2]),
      60,
    ),
    54,
    3,
  );
  const splinters = whole.flatMap((cell) => [cell.slice(0, 3), [...cell.slice(2), nth(cell, 0)]]);
  const plates = splinters.map((cell) => {
    const flat = cell.map(([x, y]): Point => [x, y / 2]);
    const apart = Math.max(0, distance(nth(flat, 0), heart) - 110) / 330;
    return flat.map((at) => mix(at, mix(nth(flat, 0), nth(flat, flat.length >> 1), 0.5), Math.min(apart, 0.75)));
  });
  return [
    ["#6f8f83", "#93ad9c", "#b9c8b0"].map((tone, turn) =>
      inked(plates.filter((_, index) => index % 3 === turn).map(shape), tone, 1.2),
    ),
    stroke(
      plates.map((cell) => line(cell.slice(0, 2))),
      SALT,
      1.3,
      { opacity: 0.8 },
    ),
    times(3, (index) => define(`shards-${index}`, shards)),
    points("2100,1175 1950,1215 2040,1250 2170,1255 1990,1320").map((at, index) =>
      stamp(`shards-${index % 3}`, at, { scale: between(1.1, 1.7) }),
    ),
  ];
}

export function litter(): Markup {
  const open = (at: Point): boolean =>
    isClear(at, 26) &&
    nearest(at, PAN) > 105 &&
    ![SHORE, DUNE_SEA, GLASS, ...BADLANDS].some((area) => inside(at, area));
  const sites = scatter(corners([70, 70, WIDTH - 70, HEIGHT - 70]), 52, open);
  return [
    [define("scrub", scrub), define("stones", stones)],
    dashed(
      sites.map(([x, y]) =>
        line([
          [x - 20, y + 16],
          [x + between(0, 40), y + 16 + spread(2)],
        ]),
      ),
      UMBER,
      1.3,
      "0 6 9 5 0 7",
      0.7,
    ),
    sites
      .filter(() => chance(0.4))
      .map((at) => stamp(pick(["scrub", "scrub", "stones"]), at, { scale: between(0.7, 1.1) })),
  ];
}
