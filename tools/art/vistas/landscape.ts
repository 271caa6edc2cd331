// The parts of a desert seen against the light.
import { add, corners, mix, type Point, points, roughen, scatter, shift, spline } from "../kit/geometry.ts";
import { GLARE } from "../kit/palette.ts";
import { curve, dots, shape } from "../kit/paths.ts";
import { between, chance, nth, times } from "../kit/random.ts";
import { clip, define, fill, group, layer, linear, type Markup, paint, stamp, stroke } from "../kit/svg.ts";
import { figure, type FigureName } from "../motifs/figures.ts";

export interface Dune {
  /** The skyline from the left edge up to the peak, and from the peak down to the right edge. */
  rise: string;
  fall: string;
  /** The crest, winding from the peak toward the viewer. */
  crest: string;
  lit: readonly [top: string, foot: string];
  shade: readonly [top: string, foot: string];
}

/** A dune whose right face catches the light. It is filled down to `floor`. */
export function dune(id: string, floor: number, { rise, fall, crest, lit, shade }: Dune): Markup {
  const [left, right, ridge] = [spline(points(rise), 36), spline(points(fall), 36), spline(points(crest), 16)];
  const [peak, foot] = [nth(ridge, 0), nth(ridge, -1)];
  const down = ([x]: Point): Point => [x, floor];
  const face = shape([...right, down(nth(right, -1)), down(foot), ...ridge.toReversed()]);
  const ramp = (name: string, [top, bottom]: Dune["lit"]): string =>
    linear(`${id}-${name}`, peak, [peak[0], foot[1]], [0, top], [1, bottom]);
  return layer(id, () => {
    const ripples = times(Math.floor((floor - peak[1]) / 11), (row) => {
      const start = add(peak, [-100, row * 11 + row ** 2 / 7 - 14]);
      return curve(
        times(Math.round(between(9, 17)), (step) =>
          add(start, [step * 42, step * 7 + Math.sin(step * 1.3 + row / 2) * 7]),
        ),
      );
    });
    return [
      [ramp("lit", lit), ramp("shade", shade)],
      fill(shape([...left, ...ridge, down(foot), down(nth(left, 0))]), paint(`${id}-shade`)),
      clip(`${id}-face`, face, fill(face, paint(`${id}-lit`)), stroke(ripples, shade[0], 2, { opacity: 0.28 })),
      stroke(curve(ridge), lit[0], 2),
    ];
  });
}

/** A row of flat-topped hills, each given as "middle,half width" and rising `height` above the horizon. */
export function buttes(horizon: number, height: number, hills: string): string[] {
  return points(hills).map(([x, half]) => {
    const top = height * between(0.65, 1);
    const side = (sign: number): Point[] =>
      [
        [half + top * 1.5, 0],
        [half + top * 0.6, top * 0.2],
        [half + top * 0.16, top * 0.48],
        [half + top * 0.1, top * 0.82],
        [half + 2, top * 0.85],
        [half - 2, top],
      ].map(([out = 0, up = 0]) => [x + sign * out * between(0.94, 1.06), horizon + 3 - up * between(0.94, 1.04)]);
    return shape(roughen([...side(-1), ...side(1).reverse()], height / 5, height / 70));
  });
}

/** A long thin cloud, lying from `left` to `right`. */
export function cloud(left: Point, length: number, depth: number): string {
  const right = add(left, [length, 0]);
  const top = times(7, (index) =>
    add(mix(left, right, (index + 1) / 8), [0, -depth * Math.sin((index + 1) * 0.39) * between(0.3, 1.2)]),
  );
  return `${curve([left, ...top, right, ...shift([mix(left, right, 0.5)], [0, depth * 0.4]), left])}z`;
}

/** Stars that thin out toward `depth`. */
export function stars(width: number, depth: number, gap: number, allowed: (at: Point) => boolean): Markup {
  const sky = scatter(corners([0, 0, width, depth]), gap, (at) => allowed(at) && chance((1 - at[1] / depth) ** 2 / 3));
  return [
    stroke(dots(sky), GLARE, gap / 18, { opacity: 0.55 }),
    stroke(dots(sky.filter(() => chance(0.12))), GLARE, gap / 10),
  ];
}

export type Walker = readonly [name: FigureName, at: Point];

/** Six travelers and their beast, from the last to the first. */
const PARTY: FigureName[] = ["beetle", "dwarf", "giant", "halfkin", "elf", "gladiator", "guide"];

/** Figures in one colour. Each is defined once under its name, for shadows to use as well. */
export function walkers(list: Walker[], scale: number, colour: string): Markup {
  const names = [...new Set(list.map(([name]) => name))];
  return [
    names.map((name) => define(name, () => figure(name))),
    group(
      { color: colour },
      list.map(([name, at]) => stamp(name, at, { scale })),
    ),
  ];
}

export const party = (places: string): Walker[] => points(places).map((at, index) => [nth(PARTY, index), at]);
