import { between, nth, spread, swell, times } from "./random.ts";

export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

export const ORIGIN: Point = [0, 0];

/** Reads "x,y x,y …", which keeps a long outline on one line. */
export const points = (text: string): Point[] =>
  text.split(" ").map((pair) => [Number(pair.split(",")[0]), Number(pair.split(",")[1])]);

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];

export const mix = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** Angles are in degrees, clockwise from east, as in SVG. */
export const bearing = (from: Point, to: Point): number =>
  (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

export const polar = ([x, y]: Point, radius: number, angle: number): Point => [
  x + radius * Math.cos((angle * Math.PI) / 180),
  y + radius * Math.sin((angle * Math.PI) / 180),
];

export const jitter = (point: Point, reach: number): Point => add(point, [spread(reach), spread(reach)]);

export const shift = (line: Point[], by: Point): Point[] => line.map((point) => add(point, by));

export const corners = ([left, top, right, bottom]: Box): Point[] =>
  points(`${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}`);

export const closed = (line: Point[]): Point[] => [...line, nth(line, 0)];

export const pairs = (line: Point[]): [Point, Point][] => line.slice(1).map((to, index) => [nth(line, index), to]);

export const arc = (centre: Point, radius: number, from: number, to: number, steps: number): Point[] =>
  times(steps + 1, (step) => polar(centre, radius, from + ((to - from) * step) / steps));

/** A circle of points, each up to the share `rough` of the radius out of true. */
export const ring = (centre: Point, radius: number, count: number, rough = 0): Point[] =>
  times(count, (index) => polar(centre, radius * (1 + spread(rough)), ((index + spread(rough)) * 360) / count));

/** The direction in which a line runs at one of its points. */
export const heading = (line: Point[], index: number): number =>
  bearing(nth(line, Math.max(index - 1, 0)), nth(line, Math.min(index + 1, line.length - 1)));

/** Moves a line to its left, which is outward for a clockwise outline. */
export const offset = (line: Point[], by: number | ((index: number) => number)): Point[] =>
  line.map((point, index) => polar(point, typeof by === "number" ? by : by(index), heading(line, index) - 90));

/** Points about `step` apart on a smooth curve through the given ones. */
export function spline(line: Point[], step: number): Point[] {
  const at = (index: number): Point => nth(line, Math.max(0, Math.min(index, line.length - 1)));
  const spans = pairs(line).flatMap(([from, to], index) => {
    const count = Math.max(1, Math.round(distance(from, to) / step));
    return times(count, (part) => {
      const t = part / count;
      const [a, b, c] = [mix(at(index - 1), from, t + 1), mix(from, to, t), mix(to, at(index + 2), t - 1)];
      return mix(mix(a, b, (t + 1) / 2), mix(b, c, t / 2), t);
    });
  });
  return [...spans, nth(line, -1)];
}

/** Breaks each side into pieces about `step` long and knocks them out of line. */
export const roughen = (line: Point[], step: number, reach: number): Point[] => [
  ...pairs(line).flatMap(([from, to]) => {
    const count = Math.max(1, Math.round(distance(from, to) / step));
    return times(count, (part) => jitter(mix(from, to, part / count), reach));
  }),
  nth(line, -1),
];

/** Makes a line wander from side to side, once in about `length` points. */
export function meander(line: Point[], reach: number, length: number): Point[] {
  const wave = swell(length);
  return offset(line, (index) => wave(index) * reach);
}

/** The outline of a stroke whose half width varies; `width` is given the share of the way along. */
export function ribbon(line: Point[], width: (share: number) => number): Point[] {
  const at = (index: number): number => width(index / (line.length - 1));
  return [...offset(line, at), ...offset(line, (index) => -at(index)).reverse()];
}

export const inside = ([x, y]: Point, outline: Point[]): boolean =>
  pairs(closed(outline)).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax),
  ).length %
    2 ===
  1;

export const nearest = (point: Point, others: Point[]): number =>
  others.reduce((least, other) => Math.min(least, distance(point, other)), Infinity);

export function bounds(line: Point[]): Box {
  const [xs, ys] = [line.map(([x]) => x), line.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Random points in an outline, at least `gap` apart, from the top of the picture down. */
export function scatter(outline: Point[], gap: number, allowed: (point: Point) => boolean = () => true): Point[] {
  const [left, top, right, bottom] = bounds(outline);
  const found: Point[] = [];
  for (let tries = (4 * (right - left) * (bottom - top)) / gap ** 2; tries > 0; tries--) {
    const point: Point = [between(left, right), between(top, bottom)];
    if (inside(point, outline) && nearest(point, found) >= gap && allowed(point)) found.push(point);
  }
  return found.sort((a, b) => a[1] - b[1]);
}

/** The Voronoi cell of each site, `joint` apart and no more than `reach` from it: salt crust, paving or dry mud. */
export function cells(sites: Point[], reach: number, joint = 0): Point[][] {
  return sites.map((site) =>
    sites
      .filter((other) => other !== site && distance(site, other) < reach * 2)
      .reduce(
        (cell, other) => {
          const beyond = (point: Point): number =>
            (distance(point, site) ** 2 - distance(point, other) ** 2) / distance(site, other) + joint;
          return pairs(closed(cell)).flatMap(([from, to]) => {
            const [a, b] = [beyond(from), beyond(to)];
            return [...(a <= 0 ? [from] : []), ...(a * b < 0 ? [mix(from, to, a / (a - b))] : [])];
          });
        },
        ring(site, reach, 7),
      ),
  );
}

/** The sides that two cells share, each once. */
export function cracks(sites: Point[], reach: number): [Point, Point][] {
  const sides = cells(sites, reach).flatMap((cell) => pairs(closed(cell)));
  const groups = new Map<string, [Point, Point][]>();
  for (const side of sides) {
    const key = String(mix(...side, 0.5).map(Math.round));
    groups.set(key, [...(groups.get(key) ?? []), side]);
  }
  return [...groups.values()].flatMap((group) => group.slice(1, 2));
}
