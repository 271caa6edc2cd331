// What the three maps share: a border, a title plate and a compass.
import { corners, ORIGIN, type Point, points, polar, shift } from "../kit/geometry.ts";
import { FLAME, GOLD, INK, PARCHMENT, RUST } from "../kit/palette.ts";
import { circle, shape } from "../kit/paths.ts";
import { times } from "../kit/random.ts";
import { barred, fill, inked, type Markup, paint, put, stroke, tag } from "../kit/svg.ts";
import { bands, ray } from "./sol.ts";

export const diamond = (at: Point, size: number): string => shape(times(4, (side) => polar(at, size, side * 90)));

export function border(width: number, height: number, paper = PARCHMENT, ink = INK): Markup {
  const inset = (by: number): Point[] => corners([by, by, width - by, height - by]);
  return [
    stroke(shape(inset(0)), paper, 100),
    [stroke(shape(inset(22)), ink, 4), stroke(shape(inset(50)), ink, 2)],
    tag(
      "pattern",
      { id: "teeth", patternUnits: "userSpaceOnUse", width: 20, height: 28 },
      fill("M0 0l10 16L20 0z", RUST),
    ),
    inset(36).map((at, side) =>
      put(
        at,
        { turn: side * 90 },
        put([0, -8], {}, fill(`M0 0h${(side % 2 ? height : width) - 72}v18H0z`, paint("teeth"))),
      ),
    ),
    inked(
      inset(36).map((at) => diamond(at, 27)),
      paper,
      3,
      ink,
    ),
    fill(
      inset(36).map((at) => diamond(at, 13)),
      FLAME,
    ),
  ];
}

/** A plate with pointed ends, for a title. */
export function plate(at: Point, half: number, rise: number, paper = PARCHMENT, ink = INK): Markup {
  const edge = (x: number, y: number): string =>
    shape(shift(points(`${-x},${-y} ${x},${-y} ${x + y / 2},0 ${x},${y} ${-x},${y} ${-x - y / 2},0`), at));
  return [
    inked(edge(half, rise), paper, 4, ink),
    stroke(edge(half - 6, rise - 10), RUST, 1.5),
    fill([diamond(polar(at, half + rise / 2 - 40, 0), 9), diamond(polar(at, half + rise / 2 - 40, 180), 9)], FLAME),
  ];
}

/** The Sol as a compass. Its long red ray points north. */
export const compass = (at: Point, radius: number, ink = INK): Markup =>
  put(
    at,
    { scale: radius / 2600 },
    [stroke(circle(ORIGIN, 2150), ink, 30), barred(circle(ORIGIN, 2020), ink, 130, "30 234.4")],
    fill(
      times(12, (index) => ray(index * 30, index % 3 ? 1750 : 2600)),
      ink,
    ),
    inked(ray(270, 3300), FLAME, 40, ink),
    [fill(circle(ORIGIN, 1010), INK), put(ORIGIN, { scale: 0.94 }, bands("compass-bands", [-330, 330], GOLD, 45))],
  );
