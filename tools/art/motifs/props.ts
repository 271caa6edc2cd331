// Things seen from above, at 100 pixels to a person's space, and lit from the north-east.
import { add, cells, mix, ORIGIN, type Point, polar, ring, scatter } from "../kit/geometry.ts";
import { blend, CLAY, INK, OCHRE, PARCHMENT, SALT, SPENT, UMBER } from "../kit/palette.ts";
import { blob, circle, line, shape } from "../kit/paths.ts";
import { between, nth, pick, times } from "../kit/random.ts";
import { barred, cased, define, fill, inked, type Markup, stamp, stroke } from "../kit/svg.ts";

export const TIMBER = "#8d5f36";

export const box = (width: number, height: number): string =>
  `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}z`;

/** The side of a round thing that faces away from the light. `depth` runs from 0 to 1. */
export function crescent(radius: number, depth: number): string {
  const [r, tip] = [Math.round(radius), Math.round(radius * Math.SQRT1_2)];
  return `M${-tip} ${-tip}A${r} ${r} 0 0 0 ${tip} ${tip}A${r} ${Math.round(r * (1 - depth))} 45 0 1 ${-tip} ${-tip}z`;
}

export const jar = (): Markup => [
  fill(circle([-6, 6], 19), INK, 0.25),
  [inked(circle(ORIGIN, 18), CLAY, 2.5), fill(crescent(18, 0.5), INK, 0.25)],
  [inked(circle(ORIGIN, 9), OCHRE, 2), stroke(["M-6-6L6 6M6-6L-6 6", "M-18-4q-7 4 0 8M18-4q7 4 0 8"], INK, 2)],
];

export const basket = (load: string): Markup => [
  inked(circle(ORIGIN, 26), OCHRE, 2.5),
  barred(circle(ORIGIN, 22), UMBER, 7, "2 5"),
  inked(blob(ring(ORIGIN, 18, 8, 0.12)), load, 2),
];

export const rope = (): Markup =>
  cased(
    line([...times(44, (step) => polar(ORIGIN, 6 + step * 0.55, step * 26)), [34, 40], [28, 62]]),
    PARCHMENT,
    4,
    1.5,
  );

export const rug = (colour: string): Markup => [
  barred("M-74 0H74", PARCHMENT, 70, "8 132"),
  inked(box(132, 78), colour, 2.5),
  stroke([box(112, 58), "M-42 0l21-19 42 38 21-19-21-19-42 38z"], PARCHMENT, 3),
];

/** A faceted rock. */
export function boulder(radius: number, colour: string): Markup {
  const base = ring(ORIGIN, radius, 7, 0.22);
  const top = base.map((at) => mix(at, [radius * 0.3, -radius * 0.3], between(0.3, 0.55)));
  return [
    fill(shape(base.map((at) => add(at, [-radius / 5, radius / 5]))), SPENT, 0.25),
    fill(shape(base), colour),
    fill(shape([...base.slice(1, 5), ...top.slice(1, 5).reverse()]), blend(colour, INK, 0.35)),
    inked(shape(top), blend(colour, SALT, 0.3), radius / 50),
    stroke(
      base.map((at, index) => line([at, nth(top, index)])),
      INK,
      radius / 50,
    ),
    stroke(shape(base), INK, radius / 16),
  ];
}

const ROCKS = ["rock-a", "rock-b", "rock-c", "rock-d"];

export const defineRocks = (colour: string): Markup => ROCKS.map((id) => define(id, () => boulder(50, colour)));

export const rock = (at: Point, radius: number): string => stamp(pick(ROCKS), at, { scale: radius / 50 });

/** Paving stones that fill an outline, in slightly different tones. */
export function paving(
  area: Point[],
  size: number,
  tones: string[],
  ink: string,
  allowed?: (at: Point) => boolean,
): Markup {
  const stones = cells(scatter(area, size, allowed), size * 0.8, size / 11);
  return tones.map((tone, turn) =>
    inked(stones.filter((_, index) => index % tones.length === turn).map(shape), tone, 1.6, ink),
  );
}

export interface Stair {
  /** The radii of the wall and of the open edge, at the first step and at the last. */
  outer: readonly [number, number];
  inner: readonly [number, number];
  angles: readonly [number, number];
  colours: readonly [string, string];
  steps: number;
}

/** Steps that wind round a shaft, drawn from the first to the last. */
export function windingStair(centre: Point, { outer, inner, angles, colours, steps }: Stair): Markup {
  const edge = (radii: Stair["outer"], step: number): Point => {
    const [radius, angle] = mix([radii[0], angles[0]], [radii[1], angles[1]], step / steps);
    return polar(centre, radius, angle);
  };
  return times(steps, (step) =>
    inked(
      shape([edge(outer, step), edge(outer, step + 1), edge(inner, step + 1), edge(inner, step)]),
      blend(...colours, step / steps),
      2.5,
    ),
  );
}

/** A ring of dressed stones. */
export const kerb = (course: string, width: number, colour: string): Markup => [
  stroke(course, INK, width + 7, { "stroke-linecap": "butt" }),
  barred(course, colour, width, "44 3 31 3 52 3"),
];
