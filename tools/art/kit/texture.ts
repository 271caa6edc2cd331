// Texture comes from patterns and flat washes. Filters would be slow to rasterise at the size of a scene.
import { closed, corners, type Point, ring, roughen, scatter } from "./geometry.ts";
import { dots, shape } from "./paths.ts";
import { between, chance } from "./random.ts";
import { fill, type Markup, paint, stroke, tag } from "./svg.ts";

/** Fine specks over an area. Two tiles at odd angles hide the repeat. */
export function grain(id: string, area: string, colour: string, opacity: number, scale = 1): Markup {
  const specks = stroke(dots(scatter(corners([1, 1, 119, 119]), 6, () => chance(0.12))), colour, 1.5);
  const tile = { patternUnits: "userSpaceOnUse", width: 120, height: 120 };
  return [
    tag("pattern", { id, ...tile, patternTransform: `rotate(17)scale(${scale})` }, specks),
    tag("pattern", {
      id: `${id}-2`,
      href: `#${id}`,
      patternTransform: `rotate(-41)scale(${(scale * 1.37).toFixed(2)})`,
    }),
    fill(area, paint(id), opacity),
    fill(area, paint(`${id}-2`), opacity * 0.7),
  ];
}

/** A ragged patch. */
export const patch = (centre: Point, radius: number): string =>
  shape(roughen(roughen(closed(ring(centre, radius, 7, 0.35)), radius / 2.5, radius / 9), radius / 6, radius / 28));

/** Faint overlapping patches, like an uneven wash of watercolour. */
export const mottle = (area: Point[], size: number, colour: string, opacity: number): Markup =>
  scatter(area, size * 1.2).map((centre) => fill(patch(centre, size * between(0.5, 1.2)), colour, opacity));
