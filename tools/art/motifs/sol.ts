import { arc, ORIGIN, polar } from "../kit/geometry.ts";
import { EMBER, FLAME, GLARE, GOLD, SPENT } from "../kit/palette.ts";
import { circle, shape } from "../kit/paths.ts";
import { times } from "../kit/random.ts";
import { clip, fill, inked, type Markup, paint, radial } from "../kit/svg.ts";

/** The Sol is drawn round the origin at this radius, and scaled into place. */
export const SOL_RADIUS = 1000;

/** Twelve rays, of which the sheet's corner shows those at 105°, 135° and 165°. */
export const RAYS = times(12, (index) => 15 + index * 30);

export const ray = (angle: number, reach: number): string =>
  shape([polar(ORIGIN, reach, angle), ...arc(ORIGIN, 1090, angle - 9.5, angle + 9.5, 8)]);

/** The sphere, cut into three bands at the given heights. */
export function bands(id: string, [upper, lower]: readonly [number, number], colour: string, gap = 17): Markup {
  const band = (top: number, bottom: number): string => `M-1000 ${top}H1000V${bottom}H-1000z`;
  const cuts = [band(-1000, upper - gap), band(upper + gap, lower - gap), band(lower + gap, 1000)];
  return clip(id, cuts, fill(circle(ORIGIN, SOL_RADIUS), colour));
}

export const fire = (): string => radial("fire", ORIGIN, 1900, [0, GLARE], [0.25, GOLD], [0.85, FLAME]);

/** The quarter of the Sol that sits in the top right corner of a character sheet, with two rays spent. */
export const cornerSol = (): Markup => [
  fire(),
  bands("sol-bands", [300, 610], paint("fire")),
  inked([ray(165, 2050), ray(135, 2000)], SPENT, 14, EMBER),
  fill(ray(105, 1750), paint("fire")),
];
