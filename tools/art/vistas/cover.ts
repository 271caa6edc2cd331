import { corners, distance, type Point } from "../kit/geometry.ts";
import { lettering } from "../kit/lettering.ts";
import { EMBER, FLAME, GLARE, PARCHMENT, RUST, SPENT, WINE } from "../kit/palette.ts";
import { circle, shape } from "../kit/paths.ts";
import { times } from "../kit/random.ts";
import { fill, layer, linear, type Markup, paint, type Picture, put } from "../kit/svg.ts";
import { city, type Inks } from "../motifs/buildings.ts";
import { cornerSol } from "../motifs/sol.ts";
import { buttes, cloud, dune, party, stars, walkers } from "./landscape.ts";

const [WIDTH, HEIGHT, HORIZON] = [1600, 800, 660];
const SUN: Point = [WIDTH, 0];

const DISTANT: Inks = { lit: RUST, shade: "#7a2c12", line: "#7a2c12", window: GLARE, accent: RUST };

const sky = (): Markup => [
  linear("dusk", [0, 0], [0, HORIZON], [0, SPENT], [0.45, "#2b140f"], [0.68, "#6b2611"], [0.86, FLAME], [1, GLARE]),
  fill(shape(corners([0, 0, WIDTH, HEIGHT])), paint("dusk")),
  times(5, (index) => fill(circle(SUN, 400 + index * 150 + index * index * 20), FLAME, 0.08 - index * 0.012)),
  stars(WIDTH, 400, 36, (at) => distance(at, SUN) > 640 && (at[1] < 190 || at[0] < 180)),
  fill([cloud([-40, 540], 460, 12), cloud([1080, 556], 560, 12)], EMBER, 0.6),
];

export const cover: Picture = {
  width: WIDTH,
  height: HEIGHT,
  alt: "The name DarkSol under a banded sun with two black rays, above a file of travelers on a dune at dusk.",
  draw: () => [
    [layer("sky", sky), layer("sol", () => put(SUN, { scale: 0.27 }, cornerSol()))],
    layer("hills", () => [
      fill(buttes(HORIZON, 96, "130,60 270,8 1570,30"), "#b0461a"),
      linear("pan", [0, HORIZON], [0, 720], [0, GLARE], [1, EMBER]),
      fill(shape(corners([0, HORIZON, WIDTH, HEIGHT])), paint("pan")),
      put([1330, HORIZON], { scale: 0.25 }, city(DISTANT)),
    ]),
    layer("travelers", () => walkers(party("430,688 550,677 645,669 730,661 795,655 872,648 960,640"), 0.92, SPENT)),
    dune("dune", HEIGHT, {
      rise: "0,712 430,684 800,651 1090,618",
      fall: "1090,618 1300,684 1600,736",
      crest: "1090,618 1130,660 1050,706 1190,760 1260,800",
      lit: [FLAME, WINE],
      shade: ["#2a130e", SPENT],
    }),
    lettering([{ text: "DarkSol", at: [690, 385], size: 176, colour: PARCHMENT, tracking: 0.09 }]),
  ],
};
