import { closed, corners, ORIGIN, ring, roughen } from "../kit/geometry.ts";
import { type Label, lettering } from "../kit/lettering.ts";
import { FLAME, GOLD, INK, OCHRE, PARCHMENT, RUST, SALT, SPENT, TAN, TEAL, UMBER, WINE } from "../kit/palette.ts";
import { blob, circle, shape } from "../kit/paths.ts";
import { spread, times } from "../kit/random.ts";
import {
  barred,
  cased,
  clip,
  define,
  fill,
  inked,
  layer,
  type Markup,
  paint,
  type Picture,
  put,
  radial,
  stamp,
  stroke,
  use,
} from "../kit/svg.ts";
import { grain, mottle } from "../kit/texture.ts";
import { diamond } from "../motifs/frame.ts";
import { bands, fire, ray, RAYS } from "../motifs/sol.ts";

const [WIDTH, HEIGHT, MIDDLE] = [1200, 1800, 600];
const CLOTH = corners([90, 80, 1110, 1660]);

function cloth(): Markup {
  const edge = shape(roughen(closed(CLOTH), 26, 2.5));
  const rod = (y: number): Markup => [
    cased(`M50 ${y}H1150`, "#e9dcc0", 26, 3),
    stroke(`M50 ${y + 8}H1150`, TAN, 6),
    inked([diamond([44, y], 30), diamond([1156, y], 30)], TEAL, 3),
    barred(`M130 ${y}H1090`, RUST, 34, "5 3 5 3 5 132"),
  ];
  return [
    put([-12, 16], {}, fill(edge, SPENT, 0.3)),
    [radial("age", [MIDDLE, 850], 1000, [0.45, PARCHMENT], [1, "#dfc08c"]), inked(edge, paint("age"), 2, UMBER)],
    clip("cloth", edge, mottle(CLOTH, 230, OCHRE, 0.05), grain("weave", edge, UMBER, 0.25)),
    [stroke(shape(corners([134, 136, 1066, 1604])), RUST, 5), stroke(shape(corners([146, 148, 1054, 1592])), INK, 1.5)],
    [rod(80), rod(1660)],
  ];
}

/** The right half of the queen's mask. */
const halfMask = (): Markup => [
  fill("M-2-112q86 0 106 84l26 150-52 34-36-20V60L20-70H-2z", INK),
  stroke("M78-36l18-4M79-10l22-2M78 16h28M73 42l37 3M64 68l50 7M52 94l66 11M52 118l48 12", GOLD, 5),
  [
    fill("M28 60h18v70H28z", INK),
    fill("M-2 96L30 70l8 44 24 14Q40 168-2 172z", TAN),
    stroke("M-4 140q38-2 54-20M-4 160q46-2 66-30", TEAL, 9, { "stroke-linecap": "butt" }),
  ],
  fill("M-3-64h66q10 66-10 112Q30 96-3 98z", SALT),
  [fill("M-3-92q48 0 68 22l2 22Q36-62-3-44z", GOLD), stroke("M-3-45l3 1q36-18 67-4", INK, 3)],
  [
    fill("M14-8q18-20 38-6l14-4-10 11Q34 6 14-8z", INK),
    fill(circle([33, -9], 4), GOLD),
    stroke("M60-30Q30-40 11-22q-4 26 2 50-5 8-13 9H-3", INK, 2.5),
  ],
  [
    fill("M-5 53l5 3q5-6 9-4l15 8Q12 73-5 72z", RUST),
    stroke("M-6 61q18-2 30-1", INK, 1.5),
    stroke("M35 6v30", FLAME, 4),
  ],
];

const queen = (): Markup =>
  put(
    [MIDDLE, 400],
    {},
    put(
      [0, -10],
      { scale: 0.135 },
      fire(),
      fill(
        RAYS.filter((angle) => angle > 150 || angle < 30).map((angle) => ray(angle, 1720)),
        INK,
      ),
      bands("halo-bands", [-420, 200], paint("fire")),
    ),
    define("half-mask", halfMask),
    put(
      ORIGIN,
      { scale: 0.92 },
      use("half-mask"),
      stamp("half-mask", ORIGIN, { flip: true }),
      inked(diamond([0, -72], 15), FLAME, 2.5),
    ),
  );

/** One empty jar for each that is owed, to be inked in as it is paid. */
const tally = (): Markup => [
  define("jar", () => [
    stroke("M-8-20q-16-4-12 14M8-20q16-4 12 14", INK, 2),
    inked("M-11-28h22l-4 8q16 8 15 22Q20 18 6 30H-6Q-20 18-22 2q-1-14 15-22z", SALT, 2.5),
    stroke("M-20-2l7 6 6-6 7 6 7-6 6 6 7-6", RUST, 2),
  ]),
  times(40, (index) =>
    stamp(
      "jar",
      [MIDDLE + ((index % 10) - 4.5) * 72 + (index % 10 < 5 ? -12 : 12), 950 + Math.floor(index / 10) * 76],
      { turn: spread(2) },
    ),
  ),
];

const seal = (): Markup =>
  put(
    [MIDDLE, 1640],
    {},
    inked(["M-34 20l-44 112 32-10 16 28 36-120z", "M34 20l44 112-32-10-16 28L-6 30z"], TEAL, 3),
    [inked(blob(ring(ORIGIN, 94, 22, 0.045)), "#9c2617", 3, WINE), inked(circle(ORIGIN, 70), "#7d1c11", 3, "#c9553a")],
    put(
      ORIGIN,
      { scale: 0.033 },
      fill(
        RAYS.map((angle) => ray(angle, 1900)),
        "#d8684a",
      ),
      bands("seal-bands", [-330, 330], "#d8684a", 50),
    ),
  );

const text = (words: string, y: number, size: number, colour = INK, tracking = 0.1): Label => ({
  text: words,
  at: [MIDDLE, y],
  size,
  colour,
  tracking,
});

export const writ: Picture = {
  width: WIDTH,
  height: HEIGHT,
  alt: "A sealed writ under the queen's mask, with forty empty jars. It reads: The queen thirsts. Tamarisk shall render to her assessor forty jars of sweet water. What is not paid in water shall be paid in people. Whoever hides a sorcerer shall die.",
  draw: () => [
    [layer("hanging", cloth), layer("queen", queen), layer("tally", tally), layer("seal", seal)],
    [stroke("M300 1410H570M630 1410H900", RUST, 2), fill(diamond([MIDDLE, 1410], 11), FLAME)],
    lettering([
      text("The queen thirsts", 670, 74),
      text("Tamarisk shall render to her assessor", 748, 31, UMBER, 0.14),
      text("Forty jars", 826, 64, RUST, 0.22),
      text("of sweet water", 876, 31, UMBER, 0.2),
      text("What is not paid in water", 1296, 43),
      text("shall be paid in people", 1356, 43),
      text("Whoever hides a sorcerer shall die", 1484, 35, RUST),
    ]),
  ],
};
