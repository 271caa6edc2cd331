// A tile that lies over the lower gallery, drawn in that scene's coordinates. The GM keeps it hidden until it is found.
import {
  add,
  arc,
  closed,
  corners,
  cracks,
  offset,
  ORIGIN,
  type Point,
  points,
  ring,
  roughen,
  scatter,
  spline,
} from "../kit/geometry.ts";
import { GOLD, GREEN, INK, MINT, SALT, SPENT, TEAL, UMBER } from "../kit/palette.ts";
import { blob, circle, curve, shape } from "../kit/paths.ts";
import { between, chance, times } from "../kit/random.ts";
import {
  barred,
  cased,
  clip,
  dashed,
  define,
  fill,
  group,
  inked,
  layer,
  linear,
  type Markup,
  paint,
  type Picture,
  put,
  stamp,
  stroke,
} from "../kit/svg.ts";
import { hewnEdge } from "./rock.ts";
import { patch } from "../kit/texture.ts";
import { box, crescent, defineRocks, kerb, paving, rock, TIMBER } from "../motifs/props.ts";

const CORNER: Point = [1900, 100];
const MIDDLE: Point = [2730, 1000];
const [STONE, WALL] = ["#b9bfa4", "#6f8170"];

/** The hall's outline at a distance from its long axis. */
const hall = (radius: number): Point[] => [
  ...arc(add(MIDDLE, [0, -340]), radius * 1.082, 202.5, 337.5, 3),
  ...arc(add(MIDDLE, [0, 340]), radius * 1.082, 22.5, 157.5, 3),
];

function crawlway(): Markup {
  const way = spline(points("1960,730 2060,760 2160,830 2230,960"), 30);
  const porch = corners([2190, 860, 2380, 1140]);
  return [
    [
      defineRocks("#8d857b"),
      stroke(curve(way.slice(3)), SPENT, 122),
      linear("cleared", [1920, 0], [2010, 0], [0, "#cbc7c0", 0], [1, "#b5b0a8"]),
      stroke(curve(way), paint("cleared"), 104),
    ],
    kerb("M2380 846H2290M2380 1154H2176V1010", 28, WALL),
    clip(
      "porch",
      shape(porch),
      fill(shape(porch), WALL),
      paving(corners([2160, 830, 2410, 1170]), 48, [STONE, "#a7b096"], UMBER),
    ),
    [66, -66].map((side) =>
      offset(way, side)
        .filter((_, index) => index > 1 && index < way.length - 2)
        .map((at) => rock(at, between(18, 32))),
    ),
  ];
}

function mosaic(): Markup {
  const leaf = "M60 0q70-52 150 0-80 52-150 0z";
  return group(
    { opacity: 0.3 },
    put(
      MIDDLE,
      {},
      times(12, (index) =>
        put(ORIGIN, { turn: index * 30, scale: index % 2 ? 0.72 : 1 }, fill(leaf, MINT), stroke("M66 0h130", GREEN, 4)),
      ),
      barred(circle(ORIGIN, 34), GOLD, 24, "12 3"),
    ),
    barred(shape(hall(222)), MINT, 12, "12 12"),
  );
}

function water(): Markup {
  const ripples = (at: Point): string[] => [26, 54, 88, 128].map((radius) => circle(at, radius));
  return [
    fill(shape(hall(250)), "#4fa58a"),
    [228, 196, 150, 96].map((radius) => fill(shape(hall(radius)), "#0b3a38", 0.3)),
    mosaic(),
    [4, 3, 2, 1].map((step) =>
      stroke(shape(corners([2478, 930 - step * 16, 2478 + step * 28, 1070 + step * 16])), INK, 3, {
        fill: STONE,
        opacity: 0.75 - step * 0.14,
      }),
    ),
    dashed(points("2780,520 2690,1440").flatMap(ripples), MINT, 2.5, "110 30 20 24", 0.6),
    stroke(
      cracks(scatter(hall(240), 58), 90).map((side) => curve(roughen(side, 20, 5))),
      MINT,
      2,
      { opacity: 0.16 },
    ),
    dashed(shape(hall(240)), SALT, 2.5, "60 26 12 40", 0.6),
  ];
}

const pillar = (): Markup => [
  stroke("M0 0l-20 20", SPENT, 74, { opacity: 0.3 }),
  [
    stroke(circle(ORIGIN, 54), MINT, 2, { opacity: 0.6 }),
    inked(box(76, 76), WALL, 3),
    inked(blob(ring(ORIGIN, 34, 12)), STONE, 3),
    fill(crescent(32, 0.5), INK, 0.25),
  ],
];

const moss = (): Markup =>
  [GREEN, "#5f9468"].map((colour) =>
    fill(
      roughen(closed(hall(318)), 70, 14)
        .filter(() => chance(0.3))
        .map((at) => patch(at, between(14, 36))),
      colour,
      0.45,
    ),
  );

/** The drums of a pillar that has come down. */
const fallen = (): Markup =>
  points("2850,1410 2800,1475 2735,1520").map((at, index) =>
    put(
      at,
      { turn: 120 + index * 22 },
      group(
        { opacity: 0.9 - index * 0.25 },
        inked(box(64, 56), STONE, 3),
        stroke("M-32-14h64M-32 0h64M-32 14h64", WALL, 2),
      ),
    ),
  );

const door = (): Markup =>
  put(
    [2385, 1000],
    {},
    [fill(box(64, 170), STONE), inked(box(26, 170), TEAL, 4), stroke("M-13 0h26", INK, 3)],
    [
      cased("M-28-98V98", TIMBER, 12, 3),
      cased("M-14-58h-24M-14 58h-24", GOLD, 7, 2),
      cased(circle([-52, 0], 15), GOLD, 6, 2),
    ],
    [-108, 108].map((y) => put([6, y], {}, inked(box(54, 46), WALL, 4))),
  );

export const cistern: Picture = {
  width: 1250,
  height: 1800,
  alt: "The old cistern from above: a crawlway through the rockfall, a barred door with a bronze ring, and a long pillared hall full of clear green water.",
  draw: () =>
    put(
      [-CORNER[0], -CORNER[1]],
      {},
      layer("edge", () =>
        hewnEdge(
          roughen(closed(hall(350)), 30, 0),
          "#4f6455",
          ([x, y]) => x < 3095 && (x > 2350 || Math.abs(y - 1000) > 380),
        ),
      ),
      layer("crawlway", crawlway),
      layer("hall", () => [
        [
          fill(shape(hall(340)), STONE),
          barred(shape(hall(308)), UMBER, 56, "2 54", 0.6),
          barred(shape(hall(266)), GREEN, 12, "12 12"),
        ],
        [
          stroke(shape(hall(280)), UMBER, 2),
          water(),
          stroke(shape(hall(251)), INK, 4),
          stroke(shape(hall(330)), SPENT, 40, { opacity: 0.18 }),
        ],
        moss(),
        kerb(shape(hall(354)), 34, WALL),
      ]),
      define("pillar", pillar),
      points("2620,600 2840,600 2620,790 2840,790 2620,1210 2840,1210 2620,1400").map((at) =>
        stamp("pillar", at, { scale: 0.85 }),
      ),
      layer("fallen", fallen),
      layer("door", door),
    ),
};
