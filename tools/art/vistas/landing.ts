import { corners, cracks, distance, ORIGIN, type Point, points, roughen, scatter, spline } from "../kit/geometry.ts";
import { blend, EMBER, FLAME, GLARE, GOLD, NIGHT, RUST, SALT, SPENT, WINE } from "../kit/palette.ts";
import { circle, dots, line, shape } from "../kit/paths.ts";
import { between, spread, times } from "../kit/random.ts";
import {
  fill,
  group,
  inked,
  layer,
  linear,
  type Markup,
  paint,
  type Picture,
  put,
  radial,
  stroke,
  use,
} from "../kit/svg.ts";
import { grain } from "../kit/texture.ts";
import { city, type Inks } from "../motifs/buildings.ts";
import { skeleton, wreck } from "../motifs/remains.ts";
import { bands, fire, ray, RAYS, SOL_RADIUS } from "../motifs/sol.ts";
import { buttes, cloud, dune, party, stars, walkers } from "./landscape.ts";

const [WIDTH, HEIGHT, HORIZON] = [2560, 1440, 900];
const SUN: Point = [1640, 650];
const SUN_RADIUS = 320;
const WHOLE = shape(corners([0, 0, WIDTH, HEIGHT]));

const sky = (): Markup => [
  linear("dusk", ORIGIN, [0, HORIZON], [0, SPENT], [0.3, "#26130f"], [0.62, "#5c2112"], [0.86, "#b0461a"], [1, EMBER]),
  fill(WHOLE, paint("dusk")),
  times(6, (index) => fill(circle(SUN, 430 + index * index * 22 + index * 90), FLAME, 0.075 - index * 0.008)),
  stars(WIDTH, 640, 42, (at) => distance(at, SUN) > 640),
];

const sol = (): Markup =>
  put(
    SUN,
    { scale: SUN_RADIUS / SOL_RADIUS },
    fire(),
    bands("sol-bands", [-480, 40], paint("fire")),
    inked(
      RAYS.filter((angle) => angle > 180).map((angle) => ray(angle, 1850)),
      SPENT,
      9,
      EMBER,
    ),
  );

const clouds = (): Markup => [
  fill([cloud([-80, 640], 760, 26), cloud([300, 690], 620, 18), cloud([2130, 690], 560, 20)], "#b4491b", 0.6),
  fill([cloud([40, 775], 900, 18), cloud([640, 742], 620, 14), cloud([1980, 770], 700, 16)], EMBER, 0.55),
];

function skyline(): Markup {
  const inks: Inks = { lit: "#63240f", shade: "#4f1c0e", line: "#4f1c0e", window: GLARE, accent: "#8a3410" };
  return [
    fill(buttes(HORIZON, 84, "120,140 760,30 960,70 2140,60 2480,120"), "#c4571f"),
    fill(buttes(HORIZON, 170, "2370,56 2490,9"), "#8f3514"),
    fill(shape(roughen(points("1130,906 1290,884 1340,858 1940,858 2000,886 2170,906"), 24, 2)), inks.shade),
    put([SUN[0], 862], { scale: 0.72 }, city(inks)),
  ];
}

function salt(): Markup {
  const seen = ([x, depth]: Point): Point => [SUN[0] + (x * 620) / depth, HORIZON + (620 * 430) / depth - 70];
  const crust = cracks(
    scatter(corners([-2600, 330, 2200, 2300]), 95, (at) => Math.abs(seen(at)[0] - 1500) < 1350),
    150,
  );
  const glints = times(60, () => {
    const [x, y] = [SUN[0] + spread(900), HORIZON + 10 + between(0, 9) ** 2];
    return line([
      [x - between(20, 120), y],
      [x + between(20, 120), y],
    ]);
  });
  return [
    radial("pan", [SUN[0], HORIZON], 1600, [0, "#fde7ae"], [0.25, GLARE], [0.55, EMBER], [1, "#b0461a"]),
    fill(shape(corners([0, HORIZON, WIDTH, HEIGHT])), paint("pan")),
    linear("crust", [0, HORIZON + 40], [0, 1250], [0, FLAME, 0], [0.3, FLAME, 0.45], [1, RUST, 0.8]),
    stroke(
      crust.map((side) => line(side.map(seen))),
      paint("crust"),
      2,
    ),
    stroke(glints, SALT, 2, { opacity: 0.35 }),
  ];
}

function travelers(): Markup {
  const file = party("1150,1172 1275,1156 1370,1146 1452,1136 1520,1128 1600,1118 1700,1106");
  const shadows = file.map(([name, [x, y]]) =>
    use(name, { transform: `matrix(.92 0 ${((1800 - x) / 520).toFixed(2)} -1.25 ${x} ${y})` }),
  );
  const tracks = spline(points("720,1236 900,1206 1080,1182"), 15).map(([x, y], index): Point => [
    x,
    y + (index % 2) * 6,
  ]);
  return [
    group({ color: RUST, opacity: 0.55 }, shadows),
    stroke(dots(tracks), RUST, 5),
    walkers(file, 0.92, "#24110c"),
  ];
}

function dunes(): Markup {
  const bone: Inks = { lit: "#20110c", shade: "#7a2c12", line: "none", window: EMBER, accent: WINE };
  const far: Inks = { lit: "#8f3514", shade: "#7a2c12", line: "#7a2c12", window: GOLD, accent: "#a53f16" };
  return [
    layer("wreck", () => [
      fill("M2070 1036l240 12 130 50-250-14z", RUST, 0.3),
      put([2190, 1026], { scale: 0.46, turn: 11, flip: true }, wreck(far)),
      fill("M2010 1030q90-2 150-16t110 6 110 32q-190 12-370-22z", "#c4571f"),
    ]),
    layer("skeleton", () => put([330, 1215], { scale: 1.35, turn: 7 }, skeleton(bone))),
    dune("right-dune", HEIGHT, {
      rise: "1380,1440 1760,1350 2080,1235 2290,1130",
      fall: "2290,1130 2420,1160 2560,1180",
      crest: "2290,1130 2270,1190 2380,1260 2330,1350 2420,1440",
      lit: [FLAME, WINE],
      shade: [WINE, NIGHT],
    }),
    dune("near-dune", HEIGHT, {
      rise: "0,1150 240,1180 470,1135",
      fall: "470,1135 720,1230 1100,1335 1560,1405 1950,1440",
      crest: "470,1135 540,1200 470,1270 640,1350 760,1440",
      lit: [blend(FLAME, RUST, 0.3), "#33150e"],
      shade: ["#2a130e", SPENT],
    }),
  ];
}

export const landing: Picture = {
  width: WIDTH,
  height: HEIGHT,
  alt: "Six travelers and a pack beetle cross a salt pan at dusk, toward a stepped city that stands against a huge sun with black rays.",
  draw: () => [
    [layer("sky", sky), layer("sol", sol), layer("clouds", clouds), layer("salt", salt), layer("skyline", skyline)],
    [layer("travelers", travelers), dunes(), layer("print", () => grain("grain", WHOLE, SPENT, 0.2, 1.1))],
  ],
};
