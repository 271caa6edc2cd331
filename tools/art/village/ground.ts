// The layers of ground under the village.
import {
  add,
  arc,
  corners,
  cracks,
  distance,
  meander,
  nearest,
  offset,
  type Point,
  points,
  polar,
  ribbon,
  ring,
  scatter,
  spline,
} from "../kit/geometry.ts";
import { ASH, CINDER, CLAY, PARCHMENT, SALT, TAN, UMBER } from "../kit/palette.ts";
import { circle, curve, dots, line, shape } from "../kit/paths.ts";
import { between, spread, times } from "../kit/random.ts";
import { clip, dashed, fill, group, type Markup, put, stroke } from "../kit/svg.ts";
import { mottle } from "../kit/texture.ts";
import { defineRocks, rock } from "../motifs/props.ts";
import { DOMES, HEIGHT, JAR_HOUSE, ROAD, SALT_EDGE, SHEET, WALL, WELL } from "./plan.ts";

const near = (at: Point, others: Point[], room: number): boolean => nearest(at, others) < room;

export function desert(): Markup {
  const salt = shape([...meander(SALT_EDGE, 22, 7), [0, HEIGHT]]);
  const crust = cracks(scatter(corners([-80, 1380, 980, 2480]), 78), 130);
  const ripples = scatter(SHEET, 105, (at) => distance(at, WELL) > 1130 && !near(at, ROAD, 190)).map((at) =>
    curve(times(5, (step) => add(at, [step * 38 - 76, step * 14 + Math.sin(step * 1.7 + at[0] / 90) * 12]))),
  );
  return [
    [fill(shape(SHEET), "#e8c58a"), mottle(SHEET, 420, CLAY, 0.07)],
    [put([3, -4], {}, stroke(ripples, PARCHMENT, 4, { opacity: 0.5 })), dashed(ripples, CLAY, 2.5, "90 10 0 10", 0.6)],
    [stroke(salt, PARCHMENT, 130, { opacity: 0.35 }), stroke(salt, PARCHMENT, 56, { opacity: 0.5 })],
    [clip("salt", salt, fill(salt, SALT), stroke(crust.map(line), TAN, 2.2)), dashed(salt, UMBER, 2.5, "80 10 0 10")],
  ];
}

export function paths(): Markup {
  const lanes = [...DOMES.filter((_, index) => index % 3 === 1).map(({ at }) => at), JAR_HOUSE].map((to) =>
    curve(meander(spline([WELL, to], 70), 20, 8)),
  );
  return [
    fill(shape(WALL), "#e2bf8c"),
    group(
      { opacity: 0.6 },
      fill(shape(ribbon(ROAD, () => between(96, 112))), "#f7e6c0"),
      stroke([...lanes, circle(WELL, 690)], "#f7e6c0", 84),
    ),
    dashed(
      [-48, 48].map((by) => curve(meander(offset(ROAD, by), 6, 12))),
      CLAY,
      6,
      "210 24 60 30 12 20",
      0.5,
    ),
    stroke(
      dots(
        spline(points("150,1900 380,1620 560,1380 820,1260"), 26).map((at, index) =>
          add(at, [index % 2 ? 9 : -9, index % 2 ? 7 : -7]),
        ),
      ),
      UMBER,
      8,
      { opacity: 0.4 },
    ),
  ];
}

export function blight(): Markup {
  const reach = (radius: number): string =>
    shape(meander(arc(WELL, radius, 0, 360, 130), 26, 13).map((at) => add(at, [spread(7), spread(7)])));
  const crust = cracks(scatter(ring(WELL, 620, 16), 62), 100).filter(
    ([from]) => distance(from, WELL) > 270 && distance(from, WELL) < between(400, 620),
  );
  return [
    [fill(reach(650), ASH, 0.3), fill(reach(575), ASH, 0.55), fill(reach(490), "#bdb8b0")],
    stroke(crust.map(line), CINDER, 2, { opacity: 0.7 }),
  ];
}

export function stones(): Markup {
  const outcrops = points("700,250 230,1050 640,1640 3020,170");
  const pebbles = scatter(SHEET, 130, (at) => distance(at, WELL) > 620).flatMap((at) =>
    times(3, () => add(at, [spread(22), spread(22)])),
  );
  return [
    defineRocks("#c98f58"),
    stroke(dots(pebbles), UMBER, 4, { opacity: 0.5 }),
    outcrops.map((at) => [
      rock(at, between(56, 76)),
      times(3, (index) => rock(polar(at, 72 + index * 16, at[0] + index * 38), 40 - index * 12)),
    ]),
  ];
}
