// Landforms for a pictorial map: seen from the south, and lit from the east.
import { add, bearing, closed, jitter, mix, pairs, type Point, points, ring, roughen, shift } from "../kit/geometry.ts";
import { blend, CLAY, INK, OCHRE, RUST, SALT, UMBER } from "../kit/palette.ts";
import { blob, curve, dots, line, shape } from "../kit/paths.ts";
import { between, nth, spread, times } from "../kit/random.ts";
import { dashed, fill, inked, type Markup, stroke } from "../kit/svg.ts";

const [ROCK, ROCK_SHADE, SCREE] = ["#e3975a", blend(RUST, UMBER, 0.3), "#e6b877"];

/** A rock face that hangs from a brink drawn from left to right. */
export function cliff(brink: Point[], height: (index: number) => number): Markup {
  const down = (share: number): Point[] => brink.map((at, index) => add(at, [0, height(index) * share]));
  const foot = down(1).map((at) => jitter(at, 2));
  const shaded = pairs(brink).flatMap(([from, to], index) =>
    bearing(from, to) > 12 ? [shape([from, to, nth(foot, index + 1), nth(foot, index)])] : [],
  );
  return [
    fill(shape([...foot, ...shift(down(1.7), [-12, 0]).reverse()]), CLAY, 0.28),
    [fill(shape([...brink, ...foot.toReversed()]), ROCK), fill(shaded, ROCK_SHADE)],
    dashed([line(down(0.3)), line(down(0.6)), line(foot)], INK, 1, "34 5 9 7", 0.7),
    dashed(line(shift(brink, [4, -9])), UMBER, 1.6, "0 7 0 12"),
    stroke(line(brink), INK, 2.2),
  ];
}

function crag(left: number, right: number, base: number, height: number): Markup {
  const top = base - height;
  const outline = roughen(
    points(
      `${left},${base} ${left + 3},${top + 9} ${left + 7},${top + 7} ${left + 8},${top} ${right - 5},${top} ${right - 2},${top + height / 2} ${right},${base}`,
    ),
    13,
    1.2,
  );
  const split = left + 5 + (right - left) * 0.24;
  const flutes = times(Math.floor((right - split) / 9), (index) => {
    const x = split + 6 + index * 8 + spread(2);
    return line([
      [x, top + between(2, 16)],
      [x, base - between(0, height / 3)],
    ]);
  });
  return [
    fill(shape(outline), ROCK),
    fill(
      shape([...outline.filter(([x]) => x < split), [split, top], [split + 4, top + height / 2], [split - 2, base]]),
      ROCK_SHADE,
    ),
    stroke(
      [
        ...flutes,
        line([
          [left + 7, top + 7],
          [right - 5, top + 7],
        ]),
      ],
      ROCK_SHADE,
      1.2,
    ),
    stroke(line(outline), INK, 2),
  ];
}

/** Red crags on a heap of scree whose foot is the origin. Each crag is given as "width,height". */
export function butte(crags: string): Markup {
  const sizes = points(crags);
  const half = sizes.reduce((sum, [width]) => sum + width, 0) / 2;
  const [rise, run] = [between(26, 34), between(52, 68)];
  const slope = (side: number): Point[] =>
    roughen(
      [
        [side * half, -rise],
        [side * (half + run * 0.45), -rise * 0.38],
        [side * (half + run), 0],
      ],
      12,
      1.3,
    );
  const [west, east] = [slope(-1), slope(1)];
  const gullies = times(Math.round(half / 11) + 1, (index) => {
    const x = -half + 6 + index * 21 + spread(4);
    const toe = x + (x / half) * run * 0.5;
    return shape([
      [x, -rise],
      [toe + 2, between(-4, 8)],
      [mix([x, 0], [toe, 0], 0.55)[0] - 11, -rise * 0.35],
    ]);
  });
  let left = -half;
  return [
    fill(
      blob([
        [-half - run - 55, 4],
        [-half, -16],
        [half + run, 0],
        [0, 24],
      ]),
      CLAY,
      0.22,
    ),
    fill(shape([...west.toReversed(), ...east, [0, 9]]), SCREE),
    fill([shape([...west, [-half - 8, 4], [-half + 8, -rise]]), ...gullies], CLAY),
    sizes.map(([width, height]) => crag(left, (left += width), -rise + 2, height)),
    stroke([line(west), line(east)], INK, 2),
  ];
}

/** One dune, about 150 wide, with its slip face stippled. */
export function dune(): Markup {
  const [left, right, height] = [between(55, 80), between(75, 110), between(24, 36)];
  const peak: Point = [0, -height];
  const crest: Point[] = [peak, [12, -height * 0.65], [-12, -height * 0.3], [between(4, 24), 8]];
  const rise: Point[] = [[-left, 2], [-left * 0.45, -height * 0.3], peak];
  const fall: Point[] = [peak, [right * 0.3, -height * 0.85], [right * 0.6, -height * 0.2], [right, 0]];
  const specks = times(26, () => mix(mix(peak, [-2, 6], between(0.15, 1)), [-left, 4], between(0, 0.9) ** 2));
  const onward = (course: Point[]): string => curve(course).replace("M", "L");
  return [
    fill(`${curve(rise)}${onward(fall)}z`, "#f3dfb2"),
    fill(`${curve(rise)}${onward(crest)}z`, OCHRE),
    stroke(dots(specks), RUST, 1.5),
    stroke([curve(rise), curve(fall)], UMBER, 1.8),
    stroke(curve(crest), UMBER, 1.2),
  ];
}

/** A cluster of black glass. */
export function shards(): Markup {
  return times(4, (index) => {
    const [x, height] = [index * 11 - 16 + spread(3), between(14, 30) * (index === 1 ? 1.9 : 1)];
    const [tip, heel]: [Point, Point] = [
      [x * 1.7 + spread(6), -height],
      [x + 2, 4 + index],
    ];
    return [
      inked(shape([[x - 7, 0], tip, [x + 8, 0], heel]), INK, 1.4),
      fill(shape([tip, [x + 7, 0], heel]), "#8a9a92"),
      stroke(line([tip, heel]), SALT, 0.7),
    ];
  });
}

export const scrub = (): Markup => stroke("M0 0l-9-8M1 0l-3-13M2 0l5-11M4 1l9-5M-10 3h22", UMBER, 1.4);

export function stones(): Markup {
  const stone = (at: Point, size: number): string =>
    shape(closed(ring(at, size, 5, 0.25)).map(([x, y]) => [x, y * 0.7]));
  return [stroke("M-22 6h34", UMBER, 1.2), inked([stone([0, 0], 8), stone([13, 5], 4)], OCHRE, 1.4)];
}
