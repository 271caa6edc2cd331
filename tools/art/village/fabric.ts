// The houses, trees and belongings of Tamarisk, seen from above.
import { heading, jitter, ORIGIN, type Point, polar, ring } from "../kit/geometry.ts";
import { ASH, blend, CINDER, FAINT, FLAME, GLARE, INK, OCHRE, PARCHMENT, RUST, SALT, UMBER } from "../kit/palette.ts";
import { blob, circle, dots, line, shape } from "../kit/paths.ts";
import { between, chance, nth, pick, spread, times } from "../kit/random.ts";
import {
  barred,
  cased,
  dashed,
  fill,
  group,
  inked,
  type Markup,
  paint,
  path,
  put,
  radial,
  stamp,
  stroke,
  tag,
  use,
} from "../kit/svg.ts";
import { patch } from "../kit/texture.ts";
import { box, TIMBER } from "../motifs/props.ts";

export const MUD = "#dca56c";
export const SHADOW = "#5a2412";
export const DOME_RADIUS = 140;

/** The light on a dome. Define it once. */
export const domeLight = (): string =>
  radial(
    "dome-light",
    [46, -50],
    215,
    [0, SALT, 0.5],
    [0.4, SALT, 0],
    [0.45, SHADOW, 0],
    [0.75, SHADOW, 0.36],
    [1, SHADOW, 0.66],
  );

/** A beehive of mud bricks, laid in shrinking rings and patched with plaster. One ring is painted. */
export function dome(brick: string, band: string): Markup {
  const wall = blob(ring(ORIGIN, DOME_RADIUS + 3, 16, 0.022));
  const courses = [132, 119, 103, 85, 65, 44].map((radius, index) => {
    const course = circle([index * 3, index * -4], radius);
    const width = 11 + index * 2;
    return [
      stroke(course, blend(brick, INK, 0.5), width + 3),
      barred(course, index === 1 ? band : blend(brick, SALT, index * 0.04), width, `${pick([27, 31, 35])} 1.6 22 1.6`),
    ];
  });
  const plaster = ring(ORIGIN, 84, 3, 0.3).map((at) => patch(at, between(26, 42)));
  return [
    [
      fill(wall, brick),
      courses,
      fill(circle([18, -24], 38), blend(brick, SALT, 0.24)),
      fill(plaster, blend(brick, SALT, 0.2)),
    ],
    [
      put([20, -26], { turn: 20 }, inked(box(30, 22), brick, 2), fill(box(18, 10), UMBER)),
      inked(wall, paint("dome-light"), 4.5),
    ],
  ];
}

/** A flat-roofed room, with reed mats and fruit drying on it. */
export const terrace = (): Markup => [
  fill("M-90-70l-34 30v140H56l34-30z", SHADOW, 0.27),
  cased("M-60-82v164M-20-82v164M20-82v164M60-82v164", TIMBER, 6, 2),
  [inked(box(180, 140), "#efc995", 4), inked(box(152, 112), MUD, 2), fill("M-76-56H76V56H62V-44H-76z", SHADOW, 0.25)],
  put([-24, 6], { turn: -7 }, inked(box(70, 64), FAINT, 2), dashed("M-22-18h50M-22 0h50M-22 18h50", RUST, 9, "0 15")),
];

/** A vaulted porch that faces east from a dome at the origin. */
export const porch = (): Markup => [
  inked("M160-30h34v60h-34z", PARCHMENT, 2),
  inked("M110-42h58q10 42 0 84h-58z", MUD, 4),
  stroke("M154-40q10 40 0 80", UMBER, 2),
];

interface Limb {
  course: Point[];
  width: number;
}

function grow(from: Point, angle: number, length: number, width: number): Limb[] {
  const middle = polar(from, length / 2, angle + spread(22));
  const end = polar(from, length, angle);
  const limb = { course: [from, middle, end], width };
  if (width < 3) return [limb];
  const forks = [-1, 1].flatMap((side) =>
    grow(side < 0 && chance(0.4) ? middle : end, angle + side * between(16, 40), length * between(0.6, 0.8), width / 2),
  );
  return [limb, ...forks];
}

const limbs = (): Limb[] => times(5, (index) => grow(ORIGIN, index * 72 + spread(20), between(44, 60), 12)).flat();

/** Bare branches in the current colour, `extra` thicker than life. */
const branches = (all: Limb[], extra: number, colour: string): Markup =>
  [12, 6, 3, 1.5].map((width) =>
    stroke(
      all.filter((limb) => limb.width === width).map(({ course }) => line(course)),
      colour,
      width + extra,
    ),
  );

/** A dead tree, about 130 in radius. */
export function deadTree(): Markup {
  const all = limbs();
  return [
    put([-26, 22], {}, group({ opacity: 0.2 }, branches(all, 2, INK))),
    branches(all, 3.5, INK),
    branches(all, 0, "#dcd8d0"),
    inked(blob(ring(ORIGIN, 14, 7, 0.2)), ASH, 2),
  ];
}

/** A spray of leaves that points east, in whatever colour it is stamped in. */
export function plume(): Markup {
  const side = (sign: number): Point[] =>
    times(9, (index) =>
      index % 2 ? [index * 6 - 4, sign * 5] : [index * 6 + 10, sign * (17 - index * 1.3 + spread(2))],
    );
  return path(shape([ORIGIN, ...side(1), [72, 0], ...side(-1).reverse()]));
}

/** A tamarisk with feathery yellow leaves, about 160 in radius. */
export function yellowTree(id: string): Markup {
  const all = limbs();
  const sprays = (width: number): Markup =>
    all
      .filter((limb) => limb.width === width)
      .map(({ course }) =>
        stamp("plume", nth(course, 1), {
          turn: Math.round(heading(course, 1) + spread(25)),
          scale: pick([0.7, 0.85, 1]),
        }),
      );
  const tier = (name: string, colour: string, turn: number, scale: number): Markup =>
    put(ORIGIN, { turn, scale }, use(`${id}-${name}`, { fill: colour, stroke: "#5e3a14", "stroke-width": 1.4 }));
  return [
    tag("defs", {}, group({ id: `${id}-outer` }, sprays(1.5)), group({ id: `${id}-inner` }, sprays(3), sprays(6))),
    group(
      { fill: SHADOW, opacity: 0.25 },
      put([-40, 34], {}, use(`${id}-outer`), use(`${id}-inner`), path(circle(ORIGIN, 80))),
    ),
    [
      tier("outer", "#b97a26", 36, 0.85),
      fill(circle(ORIGIN, 74), "#8f5c20"),
      tier("inner", "#b97a26", 20, 0.7),
      tier("outer", "#e0a032", 0, 1),
    ],
    [
      branches(
        all.filter(({ width }) => width > 3),
        -2,
        INK,
      ),
      tier("inner", "#e0a032", 50, 0.62),
      tier("inner", GLARE, 0, 0.85),
      times(7, (index) =>
        group(
          { fill: GLARE, stroke: "#5e3a14" },
          stamp("plume", [4, -4], { turn: index * 51 + spread(14), scale: 0.72 }),
        ),
      ),
    ],
    stroke(dots(times(26, () => polar([-14, 14], between(150, 215), between(0, 360)))), "#cf8f2c", 5),
  ];
}

/** A striped awning on four poles. */
export const awning = (colour: string): Markup => {
  const cloth = "M-90-60Q0-46 90-60Q78 0 90 60Q0 46-90 60Q-78 0-90-60z";
  return [
    put([-24, 22], {}, fill(cloth, SHADOW, 0.28)),
    [
      fill(cloth, PARCHMENT),
      barred("M-70 0H80", colour, 108, "20 20"),
      fill("M-90 60Q-78 0-90-60L0 4 90 60Q0 46-90 60z", INK, 0.13),
      stroke(cloth, INK, 3),
    ],
    stroke("M-90-60h0M90-60h0M90 60h0M-90 60h0", INK, 13),
  ];
};

export const goat = (): Markup => [
  inked("M-30 0q0-17 24-16t30 9l14-1 12 8-12 8-14-1q-6 8-30 9T-30 0l-8 0z", SALT, 2.5),
  fill("M-20-10q14-8 22 2t-8 12-14-14z", UMBER),
  stroke("M36-4q-8-12-20-12M36 4q-8 12-20 12", INK, 3),
];

export const handcart = (): Markup => [
  cased("M40-30h86M40 30h86M-34-52h68M-34 52h68", TIMBER, 7, 2.5),
  inked(box(124, 80), OCHRE, 3),
  stroke([box(108, 64), "M-54-16H54M-54 0H54M-54 16H54"], UMBER, 2),
];

export const hearth = (): Markup => [
  fill(blob(ring(ORIGIN, 40, 9, 0.2)), CINDER),
  inked(
    ring(ORIGIN, 40, 10, 0.06).map((at) => blob(ring(at, 13, 5, 0.2))),
    ASH,
    2,
  ),
  [
    cased("M-20-12l38 22M-16 16l32-32", UMBER, 6, 1.5),
    fill(shape(ring(ORIGIN, 14, 9, 0.5)), FLAME),
    fill(circle(ORIGIN, 5), GLARE),
  ],
];

/** A bed of furrows, in which little still grows. */
export function plot(width: number, height: number, crop: string): Markup {
  const rows = times(Math.floor(height / 34), (row) => -height / 2 + 22 + row * 34);
  const sprouts = rows
    .flatMap((y) => times(Math.floor(width / 30), (index) => jitter([-width / 2 + 20 + index * 29, y], 3)))
    .filter(() => chance(0.7));
  return [
    inked(box(width, height), "#b98d5a", 3, UMBER),
    stroke(
      rows.map((y) => `M${14 - width / 2} ${y}h${width - 28}`),
      "#96693f",
      14,
    ),
    stroke(
      sprouts.map(([x, y]) => `M${Math.round(x) - 7} ${Math.round(y) - 4}l14 8m-12 3l10-14m-7-1l4 16`),
      crop,
      3,
    ),
  ];
}
