// Foundry shows a compendium's banner at 290 × 70 and writes the pack's name over it, so the left two thirds stay dark.
import { corners, type Point } from "../kit/geometry.ts";
import { blend, GLARE, NIGHT, SPENT } from "../kit/palette.ts";
import { circle, shape } from "../kit/paths.ts";
import { fill, group, type Markup, paint, type Picture, put, radial, stroke } from "../kit/svg.ts";
import { city, type Inks } from "../motifs/buildings.ts";
import { figure, type FigureName } from "../motifs/figures.ts";
import { wreck, wyrm } from "../motifs/remains.ts";
import { bands } from "../motifs/sol.ts";
import { buttes } from "./landscape.ts";

/** Banners are drawn at four times their size. */
const [WIDTH, HEIGHT, GROUND] = [1160, 280, 250];
const SUN: Point = [1000, 180];
const BLACK: Inks = { lit: SPENT, shade: SPENT, line: SPENT, window: GLARE, accent: SPENT };

const SKIES = {
  ember: { glow: "#b0461a", sun: "#f3a13a" },
  gold: { glow: "#96661a", sun: GLARE },
  blood: { glow: "#8a1f17", sun: "#ee6a3c" },
  green: { glow: "#2c6a58", sun: "#b9e0b4" },
};

function banner(alt: string, sky: keyof typeof SKIES, subject: () => Markup): Picture {
  const { glow, sun } = SKIES[sky];
  const draw = (): Markup => [
    radial("glow", [SUN[0], GROUND], 900, [0.1, glow], [0.5, blend(glow, NIGHT, 0.68)], [1, NIGHT]),
    fill(shape(corners([0, 0, WIDTH, HEIGHT])), paint("glow")),
    [190, 250].map((radius) => fill(circle(SUN, radius), sun, 0.08)),
    put(SUN, { scale: 0.15 }, bands("sol-bands", [-520, -20], sun, 22)),
    fill(buttes(GROUND, 64, "90,40 200,6 520,60"), blend(glow, NIGHT, 0.5), 0.7),
    fill(`M0 ${GROUND - 8}q200 24 440 6t720 2V${HEIGHT}H0z`, SPENT),
    put([30, 0], {}, group({ color: SPENT }, subject())),
  ];
  return { width: WIDTH / 4, height: HEIGHT / 4, alt, draw: () => put([0, 0], { scale: 0.25 }, draw()) };
}

const stand = (name: FigureName, x: number, scale: number, flip = false): Markup =>
  put([x, GROUND - 3], { scale, flip }, figure(name));

const onGround = (x: number, scale: number, drawing: Markup): Markup => put([x, GROUND - 2], { scale }, drawing);

const goods = (): Markup => [
  fill(
    "M-40-120h44l-8 18q40 18 36 54Q28-14 4 0h-44q-24-14-28-48-4-36 36-54zM50-66h28l-4 10q24 10 20 32L82 0H46L34-24q-4-22 20-32z",
    SPENT,
  ),
  stroke("M-34-106q-36-8-28 30M-2-106q36-8 28 30M-96 0l-16-160M118 0l12-128M104-104l48 6", SPENT, 7),
  fill("M-112-150l-13-22 7-42 17 38zM116-98l-8 98h26l6-98z", SPENT),
  stroke("M-58-56l13 12 13-12 14 12 14-12 13 12 13-12", GLARE, 4),
];

const well = (): Markup => [
  fill("M-6 0v-40h-6v-10h104v10h-6V0zM28-92h24l-4 24H32z", SPENT),
  [stroke("M0-50v-84M80-50v-84M-8-124H98v16", SPENT, 7), stroke("M40-124v22l-11 10m11-10l11 10", SPENT, 2.5)],
  fill("M-84 0q14-30 4-62l-22-34 5-3 25 28q6-26-2-52l6-1q14 34 6 66 2 30 14 58z", SPENT),
  stroke(
    "M-99-97l-20-12-6-20m26 32l2-30-8-14M-71-122l-10-24 4-20m6 44l20-22 2-22m-2 22l20-6M-64-78l26-20 4-20m-4 20l18 2",
    SPENT,
    4,
  ),
];

export const BANNERS: Record<string, Picture> = {
  "banners/people": banner("A dwarf, a giant and an elf against the sun.", "ember", () => [
    stand("dwarf", 865, 1.2),
    stand("giant", 965, 1.15),
    stand("elf", 1060, 1.2),
  ]),
  "banners/moves": banner("Two fighters meet against the sun.", "ember", () => [
    stand("duelist", 915, 1.6),
    stand("gladiator", 1050, 1.5, true),
  ]),
  "banners/journey": banner("A guide leads a pack beetle past the sun.", "gold", () => [
    stand("beetle", 915, 1.25),
    stand("guide", 1060, 1.4),
  ]),
  "banners/gear": banner("Jars, a spear and a sword against the sun.", "gold", () => onGround(965, 0.95, goods())),
  "banners/city": banner("A stepped city against the sun.", "gold", () => onGround(970, 0.36, city(BLACK))),
  "banners/beasts": banner("A wyrm rears against a red sun.", "blood", () => onGround(940, 0.6, wyrm(BLACK, SPENT))),
  "banners/spears": banner("A file of spears marches past a red sun.", "blood", () =>
    [868, 934, 1000, 1066].map((x) => stand("soldier", x, 1.25, true)),
  ),
  "banners/lore": banner("A stranded ship against a green sun.", "green", () => onGround(965, 0.56, wreck(BLACK))),
  "banners/adventure": banner("A well and a dead tree against a green sun.", "green", () => onGround(965, 1, well())),
};
