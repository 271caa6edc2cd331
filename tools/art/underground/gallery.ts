import {
  add,
  arc,
  corners,
  meander,
  nearest,
  type Point,
  polar,
  ribbon,
  ring,
  roughen,
  scatter,
} from "../kit/geometry.ts";
import { lettering } from "../kit/lettering.ts";
import { ASH, CINDER, FAINT, NIGHT, PARCHMENT, RUST, SPENT, TAN, UMBER } from "../kit/palette.ts";
import { blob, circle, curve, dots, line, shape } from "../kit/paths.ts";
import { between, spread, times } from "../kit/random.ts";
import {
  cased,
  clip,
  dashed,
  define,
  fill,
  layer,
  linear,
  type Markup,
  paint,
  path,
  type Picture,
  put,
  stroke,
  tag,
  use,
} from "../kit/svg.ts";
import { grain, mottle } from "../kit/texture.ts";
import { border, compass, plate } from "../motifs/frame.ts";
import { jar, kerb, paving, TIMBER, windingStair } from "../motifs/props.ts";
import { fossils, strata } from "./bedrock.ts";
import { belongings, curtain, lamps, rockfall, timbers } from "./furnishings.ts";
import { BED, CHANNEL, HEIGHT, HOLLOW, SHAFT, SHEET, WIDTH } from "./plan.ts";
import { hewnEdge, wallShadow } from "./rock.ts";

function blight(): Markup {
  const reach = (radius: number): string => shape(meander(arc(BED, radius, 0, 360, 80), radius / 22, 9));
  const rays = times(46, (index) =>
    line(
      roughen(
        [polar(BED, between(110, 200), index * 7.8), polar(BED, between(300, 640), index * 7.8 + spread(4))],
        44,
        9,
      ),
    ),
  );
  return [
    [
      fill(reach(1420), ASH, 0.35),
      fill(reach(900), ASH, 0.55),
      fill(reach(580), ASH),
      fill(reach(350), "#cbc7c0"),
      fill(reach(190), "#e0ddd7"),
    ],
    stroke(rays, CINDER, 2, { opacity: 0.7 }),
  ];
}

function spring(): Markup {
  const water = "#66766f";
  return [
    paving(ring(SHAFT, 300, 14), 52, ["#c9b99c", "#bfae90", "#d2c4a9"], UMBER),
    [
      cased(curve(CHANNEL), "#8a8379", 46, 2.5),
      stroke(curve(meander(CHANNEL, 7, 5)), water, 20),
      dashed(curve(CHANNEL), "#c5d0c8", 2.5, "30 50 8 70"),
    ],
    [
      fill(circle(SHAFT, 122), "#8a8379"),
      fill(blob(ring(SHAFT, 98, 9, 0.1)), water),
      fill(blob(ring(SHAFT, 56, 7, 0.1)), "#4a5a55"),
    ],
    dashed(
      [22, 46, 72].map((radius) => circle(SHAFT, radius)),
      "#c5d0c8",
      2.5,
      "60 22 14 26",
    ),
    kerb(curve(arc(SHAFT, 126, 42, 372, 24)), 24, FAINT),
    [0.45, 1].map((reach) =>
      fill(shape(ribbon(arc(SHAFT, 226, 335, 58 - reach * 16, 30), (share) => 4 + share * 74 * reach)), SPENT, 0.26),
    ),
    windingStair(SHAFT, {
      outer: [334, 334],
      inner: [226, 212],
      angles: [335, 60],
      colours: ["#a08c6c", "#fff3d6"],
      steps: 27,
    }),
    [309.5, 238, 167, 85.5].map((angle) =>
      put(polar(SHAFT, 276, angle), { turn: angle }, stroke("M-14 6L0-8 14 6", RUST, 4)),
    ),
  ];
}

const floor = (): Markup =>
  clip(
    "floor",
    shape(HOLLOW),
    [
      use("hollow", { fill: "#c9a877" }),
      mottle(corners([800, 300, 1400, 1200]), 150, UMBER, 0.08),
      layer("blight", blight),
    ],
    [
      layer("grit", () =>
        stroke(dots(scatter(HOLLOW, 24, (at) => nearest(at, HOLLOW) < between(30, 110))), UMBER, 4, { opacity: 0.55 }),
      ),
      layer("spring", spring),
      wallShadow("hollow"),
      layer("belongings", belongings),
      layer("rockfall", rockfall),
    ],
    [
      layer("curtain", curtain),
      layer("lamps", lamps),
      cased(
        times(6, (index) => `M${1478 + index * 30} ${1790 - index * 2}l${index === 3 ? "14 50" : "0 8"}`),
        TIMBER,
        13,
        3,
      ),
    ],
    [
      linear("drain", [0, 1500], [0, 1960], [0, SPENT, 0], [1, SPENT, 0.85]),
      fill(shape(corners([1300, 1500, 1800, HEIGHT])), paint("drain")),
    ],
  );

const TITLE: Point = [560, 1790];

export const gallery: Picture = {
  width: WIDTH,
  height: HEIGHT,
  alt: "The foot of the well from above. Steps wind down to a shrunken spring, and a propped tunnel leads east past a sleeping nook to a gallery, where a curtain hides a pallet under a rockfall. The ground is palest gray round the pallet. A drain runs south.",
  draw: () => [
    [define("jar", jar), tag("defs", {}, path(shape(HOLLOW), { id: "hollow" }))],
    [layer("strata", strata), layer("fossils", fossils), layer("edge", () => hewnEdge(HOLLOW, "#80603f"))],
    [
      layer("inside", floor),
      use("hollow", { fill: "none", stroke: SPENT, "stroke-width": 9 }),
      layer("timbers", timbers),
    ],
    layer("print", () => grain("grain", shape(SHEET), UMBER, 0.35, 1.5)),
    layer("border", () => [
      border(WIDTH, HEIGHT, NIGHT, TAN),
      plate(TITLE, 400, 62, NIGHT, TAN),
      compass([250, 1520], 90, TAN),
    ]),
    lettering([{ text: "The Lower Gallery", at: add(TITLE, [0, 22]), size: 62, colour: PARCHMENT }]),
  ],
};
