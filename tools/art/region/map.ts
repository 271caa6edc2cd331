import { add, type Point, points, shift } from "../kit/geometry.ts";
import { lettering } from "../kit/lettering.ts";
import { ASH, CLAY, FLAME, GOLD, INK, OCHRE, PARCHMENT, RUST, SALT, SAND, TEAL, UMBER } from "../kit/palette.ts";
import { blob, curve, shape } from "../kit/paths.ts";
import { nth, times } from "../kit/random.ts";
import { dashed, fill, inked, layer, type Markup, paint, type Picture, put, radial, stroke } from "../kit/svg.ts";
import { grain } from "../kit/texture.ts";
import { aqueduct, city, type Inks, lighthouse, village } from "../motifs/buildings.ts";
import { border, compass, diamond, plate } from "../motifs/frame.ts";
import { wreck, wyrm } from "../motifs/remains.ts";
import { AQUEDUCT, CITY, HEIGHT, LIGHTHOUSE, ROAD, ROCK, SHEET, TAMARISK, TRAIL, WIDTH, WRECK, WYRM } from "./plan.ts";
import { butte } from "./relief.ts";
import { dunes, glass, ground, hills, litter, saltPan, wadis } from "./terrain.ts";

const INKS: Inks = { lit: PARCHMENT, shade: OCHRE, line: INK, window: INK, accent: FLAME };

/** A mark for each night on a route. */
const camps = (route: Point[], days: number): Point[] =>
  times(days - 1, (night) => nth(route, Math.round((route.length * (night + 1)) / days)));

const routes = (): Markup => [
  [stroke(curve(ROAD), PARCHMENT, 16, { opacity: 0.6 }), stroke(curve(ROAD), RUST, 5.5)],
  dashed(curve(TRAIL), RUST, 6, "0 15"),
  inked(
    [...camps(ROAD, 5), ...camps(TRAIL, 3)].map((at) => diamond(at, 13)),
    GOLD,
    2.5,
  ),
];

const footing = (at: Point, half: number): string =>
  blob(shift(points(`${-half * 1.3},4 -20,-20 ${half * 1.1},0 -20,${10 + half / 12}`), at));

function places(): Markup {
  return [
    fill(
      [footing(CITY, 250), footing(TAMARISK, 200), footing(AQUEDUCT, 170), footing(LIGHTHOUSE, 80), footing(WRECK, 90)],
      CLAY,
      0.3,
    ),
    put(CITY, { scale: 0.52 }, city(INKS)),
    [
      fill(blob(shift(points("-170,-20 0,-110 170,-20 0,20"), TAMARISK)), ASH),
      put(TAMARISK, { scale: 0.62 }, village(INKS, GOLD)),
    ],
    put(ROCK, { scale: 0.5 }, butte("40,36")),
    put(LIGHTHOUSE, { scale: 0.46 }, lighthouse(INKS)),
    put(WRECK, { scale: 0.27, turn: -8 }, wreck({ ...INKS, lit: OCHRE, shade: CLAY, accent: PARCHMENT })),
    put(AQUEDUCT, { scale: 0.42 }, aqueduct(INKS)),
    put(WYRM, { scale: 0.56 }, wyrm({ ...INKS, lit: "#7fae98", shade: TEAL }, SAND)),
  ];
}

const TITLE: Point = [450, 1420];

const words = (): Markup => [
  plate(TITLE, 300, 84),
  inked("M180 922h240l-14 22 14 22H180l14-22z", SALT, 2),
  compass([2210, 1430], 88),
  lettering([
    { text: "The Last", at: add(TITLE, [0, -22]), size: 34, colour: RUST, tracking: 0.4 },
    { text: "Sweet Well", at: add(TITLE, [0, 46]), size: 70, colour: INK },
    { text: "The Salt Pan", at: [1230, 810], size: 62, colour: UMBER, tracking: 0.55, bend: 3200, halo: SALT },
    { text: "Three days, no shade", at: [1240, 895], size: 25, colour: RUST, tracking: 0.25 },
    { text: "The Queen’s Road", at: [1200, 180], size: 32, colour: INK, tracking: 0.25, bend: 620 },
    { text: "Five days", at: [1200, 262], size: 25, colour: RUST, tracking: 0.25, bend: 520 },
    { text: "Tamarisk", at: [2130, 956], size: 48, colour: INK, tracking: 0.16 },
  ]),
];

export const region: Picture = {
  width: WIDTH,
  height: HEIGHT,
  alt: "A map of the wastes. From a walled city in the west, the queen's road loops north among buttes for five days to Tamarisk, while a trail crosses the salt pan in three. Dunes and a plain of glass lie to the south.",
  draw: () => [
    [
      layer("ground", ground),
      layer("litter", litter),
      layer("wadis", wadis),
      layer("salt-pan", saltPan),
      layer("hills", hills),
    ],
    [layer("dunes", dunes), layer("glass", glass), layer("routes", routes), layer("places", places)],
    layer("age", () => [
      radial("scorch", [WIDTH / 2, HEIGHT / 2], 1450, [0.55, RUST, 0], [1, RUST, 0.22]),
      fill(shape(SHEET), paint("scorch")),
      grain("grain", shape(SHEET), UMBER, 0.25),
    ]),
    [layer("words", words), layer("border", () => border(WIDTH, HEIGHT))],
  ],
};
