import { add, arc, bearing, distance, offset, ORIGIN, type Point, points, ring } from "../kit/geometry.ts";
import { lettering } from "../kit/lettering.ts";
import { ASH, CINDER, CLAY, FAINT, GOLD, INK, OCHRE, PARCHMENT, RUST, SPENT, TEAL, UMBER } from "../kit/palette.ts";
import { blob, circle, curve, line, shape } from "../kit/paths.ts";
import { between, chance, nth, spread, times } from "../kit/random.ts";
import {
  barred,
  cased,
  dashed,
  define,
  fill,
  group,
  inked,
  layer,
  type Markup,
  paint,
  type Picture,
  put,
  radial,
  stamp,
  stroke,
} from "../kit/svg.ts";
import { grain } from "../kit/texture.ts";
import { border, compass, plate } from "../motifs/frame.ts";
import { basket, box, jar, kerb, paving, rope, rug, TIMBER, windingStair } from "../motifs/props.ts";
import {
  awning,
  deadTree,
  dome,
  DOME_RADIUS,
  domeLight,
  goat,
  handcart,
  hearth,
  MUD,
  plot,
  plume,
  porch,
  SHADOW,
  terrace,
  yellowTree,
} from "./fabric.ts";
import { blight, desert, paths, stones } from "./ground.ts";
import {
  DOMES,
  GATE_TOWERS,
  GRAY_TREES,
  HEIGHT,
  JAR_HOUSE,
  SHEET,
  TERRACES,
  WALL,
  WELL,
  WIDTH,
  YELLOW_TREES,
} from "./plan.ts";

function wellhead(): Markup {
  const apron = (at: Point): boolean => distance(at, WELL) > 205;
  return [
    paving(ring(WELL, 292, 20), 46, ["#d9d4ca", "#cdc7bc", "#e2ddd2"], CINDER, apron),
    [radial("shaft", WELL, 200, [0.35, SPENT], [1, "#6b5c4d"]), fill(circle(WELL, 200), paint("shaft"))],
    barred(
      [186, 168, 150].map((radius) => circle(WELL, radius)),
      INK,
      15,
      "2 34",
      0.7,
    ),
    windingStair(WELL, {
      outer: [84, 128],
      inner: [58, 82],
      angles: [860, 530],
      colours: [SPENT, "#4a423b"],
      steps: 20,
    }),
    windingStair(WELL, {
      outer: [128, 200],
      inner: [82, 122],
      angles: [530, 170],
      colours: ["#4a423b", "#ece5d6"],
      steps: 26,
    }),
    kerb(curve(arc(WELL, 208, 194, 526, 40)), 30, FAINT),
    put(
      WELL,
      { turn: 90 },
      stroke("M-230 26H250", SPENT, 20, { opacity: 0.25 }),
      cased("M-236-34v68M236-34v68", TIMBER, 20, 3),
      cased("M-250 0H250", TIMBER, 15, 3),
      inked(box(64, 32), PARCHMENT, 3),
      barred("M-26 0h56", UMBER, 30, "2 6"),
    ),
    [
      put(add(WELL, [-205, 185]), {}, rope()),
      put(add(WELL, [250, -120]), { turn: 62 }, inked(box(150, 56), FAINT, 3.5), inked(box(128, 34), CINDER, 2)),
    ],
  ];
}

function jarHouse(): Markup {
  const walls = "M-60 170H-260V-170H260V170H60";
  const jars = times(40, (index): Point => [
    ((index % 10) - 4.5) * 42 + (index % 10 < 5 ? -24 : 24) + spread(2),
    Math.floor(index / 10) * 43 - 120 + spread(2),
  ]);
  return put(
    JAR_HOUSE,
    {},
    [
      inked("M-50 160h100v56H-50z", FAINT, 2),
      fill(box(520, 340), "#cfae80"),
      stroke(
        times(6, (row) => `M-260 ${row * 56 - 140}h520`),
        UMBER,
        1.5,
        { opacity: 0.35 },
      ),
    ],
    fill("M-260-170H260V170H205V-118H-260z", SHADOW, 0.22),
    jars.map((at) => stamp("jar", at)),
    [put([-170, 105], { scale: 0.85 }, rug(TEAL)), put([190, 110], {}, basket(PARCHMENT))],
    [
      stroke(walls, INK, 42, { "stroke-linecap": "square" }),
      stroke(walls, "#a9703f", 32, { "stroke-linecap": "square" }),
      barred(walls, INK, 32, "2 38", 0.6),
      stroke(walls, INK, 1.5, { opacity: 0.5 }),
    ],
  );
}

const shadows = (): Markup =>
  group(
    { opacity: 0.27 },
    [14, 30, 46].map((by) => put([-by, by * 0.85], {}, stroke(curve(WALL), SHADOW, 60))),
    DOMES.map(({ at, scale }) =>
      stroke(line([at, add(at, [-52 * scale, 44 * scale])]), SHADOW, Math.round(scale * DOME_RADIUS * 1.94)),
    ),
    stroke(
      GATE_TOWERS.map((at) => line([at, add(at, [-76, 64])])),
      SHADOW,
      164,
    ),
    put(JAR_HOUSE, {}, fill("M-280-190l-50 42v380h560l50-42z", SHADOW)),
  );

function wall(): Markup {
  const buttresses = WALL.filter((_, index) => index % 6 === 4).map((at) =>
    put(at, { turn: bearing(WELL, at) }, inked("M0-28l62 8v40L0 28z", CLAY, 4)),
  );
  const leaf = (at: Point, turn: number): Markup =>
    put(at, { turn }, inked("M0-9h104v18H0z", TIMBER, 3), barred("M18 0h80", INK, 18, "2 15"));
  const tower = (at: Point): Markup =>
    put(
      at,
      {},
      inked(circle(ORIGIN, 84), "#c99560", 4.5),
      fill("M-45-45A64 64 0 0 1 45 45Q36-36-45-45z", SHADOW, 0.3),
      stroke(circle(ORIGIN, 72), INK, 22),
      barred(circle(ORIGIN, 72), "#efc995", 17, "34 3.7"),
      inked(box(34, 34), TIMBER, 2.5),
    );
  return [
    buttresses,
    [
      cased(curve(WALL), MUD, 54, 4.5),
      stroke(curve(offset(WALL, 17)), INK, 22),
      barred(curve(offset(WALL, 18)), "#efc995", 19, "46 3 38 3 52 3"),
    ],
    dashed(curve(offset(WALL, -11)), UMBER, 2, "40 30 8 16 90 60", 0.7),
    [leaf([1010, 1098], 14), leaf([1010, 1302], -14), GATE_TOWERS.map(tower)],
  ];
}

function yards(): Markup {
  const pen = blob(points("2250,1890 2440,1810 2600,1900 2560,2020 2400,2100 2240,2140"));
  return [
    [put([2650, 1260], { turn: 92 }, plot(250, 130, ASH)), put([2130, 1790], { turn: -10 }, plot(220, 110, ASH))],
    [fill(pen, OCHRE), cased(pen, TIMBER, 6, 2), dashed(pen, INK, 16, "0 44")],
    points("2330,1940 2480,1930 2350,2040").map((at, index) => put(at, { turn: index * 130 + 20 }, goat())),
    [
      put([700, 1420], { turn: -30, scale: 0.9 }, handcart()),
      put([1330, 1400], {}, hearth()),
      put([1180, 1400], { turn: 80, scale: 0.9 }, rug(RUST)),
    ],
    points("2330,400 2340,690 1090,990 2930,1150").map((at) => put(at, {}, basket(chance(0.5) ? GOLD : UMBER))),
    points("1690,690 1410,1440 2640,1080 1620,1960 1600,1990 1190,720").map((at) => stamp("jar", at, { scale: 0.8 })),
  ];
}

const houses = (): Markup => [
  [
    domeLight(),
    define("terrace", terrace),
    define("dome-0", () => dome("#e9b97f", "#b5562a")),
    define("dome-1", () => dome("#efd5a8", "#6f9c88")),
    define("dome-2", () => dome("#dea468", PARCHMENT)),
    define("porch", porch),
  ],
  DOMES.map(({ at, scale }) => stamp("porch", at, { scale, turn: bearing(at, WELL) + spread(12) })),
  TERRACES.map((at, index) => stamp("terrace", at, { turn: nth([-40, -24, 18], index), scale: 0.9 })),
  [put([2830, 1290], { turn: 94 }, awning(RUST)), put([1745, 1790], { turn: 18, scale: 0.9 }, awning(TEAL))],
  DOMES.map(({ at, scale }, index) => stamp(`dome-${index % 3}`, at, { scale })),
];

const trees = (): Markup => [
  define("plume", plume),
  times(3, (index) => [
    define(`gray-${index}`, deadTree),
    define(`yellow-${index}`, () => yellowTree(`yellow-${index}`)),
  ]),
  GRAY_TREES.map((at, index) => stamp(`gray-${index % 3}`, at, { scale: between(0.85, 1.05), turn: spread(25) })),
  YELLOW_TREES.map((at, index) => stamp(`yellow-${index % 3}`, at, { scale: between(0.85, 1), turn: spread(25) })),
];

const TITLE: Point = [400, 2230];

export const tamarisk: Picture = {
  width: WIDTH,
  height: HEIGHT,
  alt: "Tamarisk from above: a mud wall with one gate to the west, eleven domes, a storehouse of forty jars, and a stepped well shaft in a ring of gray ground and dead trees. The outer trees are yellow.",
  draw: () => [
    define("jar", jar),
    [layer("desert", desert), layer("paths", paths), layer("blight", blight), layer("stones", stones)],
    [layer("yards", yards), layer("shadows", shadows), layer("wellhead", wellhead), layer("jar-house", jarHouse)],
    [layer("wall", wall), layer("houses", houses), layer("trees", trees)],
    layer("print", () => grain("grain", shape(SHEET), UMBER, 0.3, 1.5)),
    layer("border", () => [border(WIDTH, HEIGHT), plate(TITLE, 260, 62), compass([3020, 2220], 96)]),
    lettering([{ text: "Tamarisk", at: add(TITLE, [0, 25]), size: 72, colour: INK, tracking: 0.14 }]),
  ],
};
