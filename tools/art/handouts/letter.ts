import { add, corners, ORIGIN, type Point, points, polar, ring, roughen, scatter, shift } from "../kit/geometry.ts";
import { ASH, CLAY, INK, PARCHMENT, SPENT } from "../kit/palette.ts";
import { blob, line, shape } from "../kit/paths.ts";
import { between, spread, times } from "../kit/random.ts";
import {
  clip,
  dashed,
  define,
  fill,
  layer,
  linear,
  type Markup,
  paint,
  path,
  type Picture,
  put,
  stamp,
  stroke,
  tag,
  use,
} from "../kit/svg.ts";
import { grain, mottle, patch } from "../kit/texture.ts";
import { scratch } from "./scratches.ts";

const [WIDTH, HEIGHT] = [1400, 1700];
const SHEET = corners([0, 0, WIDTH, HEIGHT]);
const [SLIP, BODY] = ["#2f1710", "#e3a56c"];

/** The words of the journal "A Letter From Tamarisk", in lines that fit the sherd. Each starts at "x,y". */
const LINES = {
  "215,400": "You drank at my well once and I",
  "200,466": "did not ask your name or your coin.",
  "192,532": "I am asking now.",
  "165,636": "The water has turned gray. The trees",
  "150,702": "are dying from the middle of the village",
  "146,768": "outward. The queen's assessor sets out",
  "156,834": "this week for her forty jars, and I have",
  "176,900": "nine. She will make up the rest in people.",
  "200,1004": "Come by the salt and you will beat her",
  "215,1070": "here. Three barter each, and water for",
  "245,1136": "life, for as long as either lasts.",
  "450,1262": "Gorica, who keeps the",
  "490,1328": "well at Tamarisk",
};

/** A line that the potter's wheel drew round the jar. */
const turned = (y: number): string => `M0 ${y - 29}Q700 ${y + 29} 1400 ${y - 29}`;

function frieze(): Markup {
  const along = (x: number, y: number): Point => [x, y - ((x - 700) / 130) ** 2];
  const sprig = times(
    5,
    (index) => `M0 ${-14 - index * 13}l${24 - index * 4}-16M0 ${-14 - index * 13}l${index * 4 - 24}-16`,
  );
  return [
    [
      stroke(turned(180), BODY, 250),
      stroke(turned(88), SLIP, 60),
      stroke([turned(138), turned(284)], SLIP, 6),
      stroke(turned(322), BODY, 7),
    ],
    define("sprig", () => stroke(["M0 0v-92", ...sprig], SLIP, 6)),
    define("wave", () =>
      fill("M-50 0q26-4 34-40 10-42 46-34 22 8 14 30-8 14-22 6 12-4 8-14-20-8-22 18 2 30 42 34z", SLIP),
    ),
    times(15, (index) =>
      stamp(index % 3 === 1 ? "sprig" : "wave", along(index * 96 + 28, 266), { turn: (7 - index) * 0.65 + spread(2) }),
    ),
  ];
}

function words(): Markup {
  const text = Object.entries(LINES).flatMap(([start, words]) => points(start).flatMap((at) => scratch(words, at, 37)));
  const jars = times(9, (index) =>
    line(
      shift(
        points("-7,0 7,0 5,7 15,17 12,34 4,46 -4,46 -12,34 -15,17 -5,7 -7,0").map((at) =>
          add(at, [spread(1.5), spread(1.5)]),
        ),
        [560 + index * 43, 1420 + spread(3)],
      ),
    ),
  );
  return [
    tag("defs", {}, path([text, jars], { id: "scratches", fill: "none" })),
    use("scratches", { x: 1.5, y: -2, stroke: SLIP, "stroke-width": 5 }),
    use("scratches", { stroke: "#fbe3b8", "stroke-width": 3.6 }),
  ];
}

function wear(): Markup {
  const scuffs = scatter(SHEET, 130).map((at) => line([at, polar(at, between(10, 60), between(-50, 10))]));
  const whorl = times(9, (index) => blob(ring(ORIGIN, 4 + index * 5, 9, 0.05).map(([x, y]) => [x, y * 1.35 + index])));
  return [
    stroke(scuffs, BODY, 1.2, { opacity: 0.3 }),
    stroke(
      ["1330,560 1240,590 1200,570 1130,606", "330,1330 370,1270 350,1230", "880,60 860,170 890,250 868,330"].map(
        (crack) => line(roughen(points(crack), 16, 4)),
      ),
      SLIP,
      2.5,
    ),
    put([1090, 1250], { turn: 24 }, dashed(whorl, ASH, 2.6, "31 5 12 4 50 9", 0.45)),
    [
      linear(
        "round",
        [60, 0],
        [1340, 0],
        [0, SPENT, 0.5],
        [0.3, SPENT, 0.08],
        [0.68, PARCHMENT, 0.08],
        [1, SPENT, 0.3],
      ),
      fill(shape(SHEET), paint("round")),
    ],
    [grain("pits", shape(SHEET), SPENT, 0.3, 1.3), grain("grit", shape(SHEET), BODY, 0.25, 0.9)],
  ];
}

function sherd(): Markup {
  const rim = points("250,78 480,92 700,96 920,92");
  const broken = points(
    "1130,80 1200,250 1190,330 1310,520 1345,800 1320,1010 1240,1170 1190,1390 1010,1520 820,1620 640,1570 470,1490 330,1330 190,1210 130,1010 60,790 85,600 150,420 140,290 250,78",
  );
  const edge = roughen(roughen(broken, 70, 11), 16, 2.5);
  const face = shape([...rim, ...edge]);
  const chips = edge.filter((_, index) => index % 19 === 7).map((at) => patch(at, between(12, 30)));
  return [
    tag("defs", {}, path(face, { id: "face" })),
    use("face", { x: -24, y: 46, fill: SPENT, opacity: 0.3 }),
    [30, 20, 10].map((y) => use("face", { x: -y / 2, y, stroke: INK, "stroke-width": 7 })),
    [30, 22, 15, 8].map((y, index) => use("face", { x: -y / 2, y, fill: index === 1 ? "#8a6a55" : CLAY })),
    clip(
      "surface",
      face,
      [
        use("face", { fill: "#8a3417" }),
        mottle(SHEET, 260, SLIP, 0.07),
        dashed(
          times(40, (index) => turned(340 + index * 33 + spread(9))),
          SLIP,
          2,
          "500 40 160 90",
          0.16,
        ),
      ],
      [
        layer("frieze", frieze),
        stroke([turned(1530), turned(1556)], BODY, 7),
        fill(chips, BODY),
        layer("wear", wear),
        layer("words", words),
      ],
    ),
    use("face", { fill: "none", stroke: BODY, "stroke-width": 3 }),
  ];
}

export const letter: Picture = {
  width: WIDTH,
  height: HEIGHT,
  alt: "Gorica's letter, scratched in capitals on a red potsherd under a painted band of waves and sprigs. Nine small jars are drawn below her name.",
  draw: () => layer("sherd", sherd),
};
