// Path data. Points are rounded and written as relative steps, which halves the size of a picture.
import { closed, mix, pairs, type Point } from "./geometry.ts";
import { nth } from "./random.ts";

const whole = (points: Point[]): Point[] => points.map(([x, y]) => [Math.round(x), Math.round(y)]);

const numbers = (points: Point[]): string => points.flat().join(" ").replaceAll(" -", "-");

const step = ([from, to]: [Point, Point]): Point => [to[0] - from[0], to[1] - from[1]];

export function line(points: Point[]): string {
  const rounded = whole(points);
  return `M${numbers(rounded.slice(0, 1))}l${numbers(pairs(rounded).map(step))}`;
}

export const shape = (points: Point[]): string => `${line(points)}z`;

/** A curve that touches the middle of each side of a line. */
function rounding(points: Point[]): string {
  const controls = whole(points);
  const middles = pairs(controls).map(([from, to]) => mix(from, to, 0.5));
  const [start, steps] = [nth(middles, 0), pairs(middles).map(step)];
  const rest = steps.length > 1 ? `t${numbers(steps.slice(1))}` : "";
  return `M${numbers([start])}q${numbers([step([start, nth(controls, 1)]), nth(steps, 0)])}${rest}`;
}

export const curve = (points: Point[]): string => rounding([nth(points, 0), ...points, nth(points, -1)]);

export const blob = (points: Point[]): string => `${rounding([...closed(points), nth(points, 1)])}z`;

/** Strokes of no length, which a round cap turns into dots. */
export const dots = (points: Point[]): string =>
  pairs(whole([[0, 0], ...points]))
    .map((pair, index) => `${index ? "m" : "M"}${numbers([step(pair)])}h0`)
    .join("");

export function circle([x, y]: Point, radius: number): string {
  const r = Math.round(radius * 2) / 2;
  return `M${Math.round(x) - r} ${Math.round(y)}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1-${2 * r} 0z`;
}
