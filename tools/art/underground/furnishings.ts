// What the diggers have brought down, and what fell on them.
import { add, distance, ORIGIN, type Point, points, scatter, spline } from "../kit/geometry.ts";
import { CINDER, EMBER, FLAME, GLARE, INK, RUST, SALT, SPENT, TAN, TEAL, UMBER } from "../kit/palette.ts";
import { blob, circle, curve, dots, line } from "../kit/paths.ts";
import { between, spread, times } from "../kit/random.ts";
import { barred, cased, dashed, fill, inked, type Markup, paint, put, radial, stamp, stroke } from "../kit/svg.ts";
import { basket, boulder, box, defineRocks, rock, rope, rug, TIMBER } from "../motifs/props.ts";
import { BED, LAMPS } from "./plan.ts";

const pickaxe = (): Markup => [cased("M-44 0H40", TIMBER, 6, 2), inked("M28-36q26 36 0 72 8-36 0-72z", CINDER, 2.5)];

export const belongings = (): Markup => [
  [put([985, 480], { turn: 82 }, rug(TEAL)), put([1230, 500], { turn: 104 }, rug(RUST)), put([1050, 370], {}, rope())],
  points("1440,780 1500,745 1280,1235").map((at) => put(at, {}, basket(CINDER))),
  [put([1560, 790], { turn: -30 }, pickaxe()), put([1850, 1270], { turn: 140 }, pickaxe())],
  points("1200,372 1238,392 1780,1130 700,1080").map((at) => stamp("jar", at, { scale: 0.85 })),
  put(
    BED,
    {},
    inked(box(190, 108), TAN, 3),
    barred("M-90 0H92", UMBER, 100, "1.5 9", 0.5),
    inked("M-84-32q20-8 36 0v64q-16 8-36 0z", SALT, 2.5),
    inked("M0-58q40 8 100 0V60q-60-8-104 2 12-60 4-120z", TEAL, 3),
  ),
  stroke(
    dots(
      spline(points("780,880 1000,930 1250,960 1480,990 1740,1000"), 34).map((at, index) =>
        add(at, [0, index % 2 ? 11 : -11]),
      ),
    ),
    CINDER,
    11,
    { opacity: 0.4 },
  ),
];

export function rockfall(): Markup {
  const heap = points("1930,640 2190,700 2210,1300 1960,1380 2020,1150 1980,860");
  const grit = scatter(points("1840,640 2100,640 2100,1380 1860,1380 1950,1000"), 30);
  return [
    [defineRocks("#8d857b"), fill(blob(heap), "#4d4741"), stroke(dots(grit), CINDER, 6)],
    grit.filter((at, index) => index % 4 === 0 && distance(at, BED) > 130).map((at) => rock(at, between(10, 24))),
    cased("M1890 790l130 70M1930 1215l120-66", TIMBER, 20, 3),
    scatter(heap, 58).map((at) => rock(at, between(42, 72))),
    put(add(BED, [160, 0]), {}, boulder(128, "#9a9187")),
  ];
}

export function timbers(): Markup {
  const frame = ([top, foot]: Point[]): Markup =>
    top && foot
      ? [
          dashed(line([top, foot]), INK, 2, "10 12", 0.45),
          [top, foot].map((at) =>
            put(at, { turn: spread(14) }, inked(box(34, 34), TIMBER, 3.5), stroke(circle(ORIGIN, 8), INK, 1.5)),
          ),
        ]
      : [];
  return ["905,845 895,1056", "1205,850 1170,1120", "1645,680 1655,1385"].map((ends) => frame(points(ends)));
}

export function curtain(): Markup {
  const hang = (from: number, to: number): string =>
    curve(
      times(Math.round((to - from) / 30), (index) => [
        1648 + (index % 2 ? 1 : -1) * between(30, 42),
        from + index * 30,
      ]),
    );
  const cloth = [hang(690, 1000), hang(1070, 1400)];
  return [
    put([-14, 8], {}, stroke(cloth, SPENT, 16, { opacity: 0.2 })),
    cased(cloth, RUST, 8, 2),
    cased("M1646 690L1654 1380", TAN, 4, 1.5),
  ];
}

export const lamps = (): Markup => [
  radial("glow", ORIGIN, 230, [0, GLARE, 0.75], [0.35, EMBER, 0.28], [1, EMBER, 0]),
  LAMPS.map((at) =>
    put(
      at,
      {},
      fill(circle(ORIGIN, 230), paint("glow")),
      inked(circle(ORIGIN, 15), RUST, 2.5),
      inked("M0-20q14 20 0 26-14-6 0-26z", SALT, 2, FLAME),
    ),
  ),
];
