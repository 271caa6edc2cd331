import { bounds, cells, corners, inside, nearest, type Point, scatter } from "../kit/geometry.ts";
import { blend, SPENT } from "../kit/palette.ts";
import { shape } from "../kit/paths.ts";
import { between, nth, times } from "../kit/random.ts";
import { fill, type Markup, use } from "../kit/svg.ts";

export const BEDROCK = "#221915";

/** Broken stone round a hollow, which dims as it goes into the bedrock. */
export function hewnEdge(outline: Point[], colour: string, allowed: (at: Point) => boolean = () => true): Markup {
  const [left, top, right, bottom] = bounds(outline);
  const sites = scatter(
    corners([left - 150, top - 150, right + 150, bottom + 150]),
    40,
    (at) => nearest(at, outline) < 150,
  );
  const stones = cells(sites, 48, 6).map((cell, index) => ({ cell, site: nth(sites, index) }));
  const shown = stones.filter(({ site }) => allowed(site) && (!inside(site, outline) || nearest(site, outline) < 24));
  const depths = shown.map(({ site }) => Math.floor(nearest(site, outline) / 34 + between(0, 0.9)));
  return times(4, (depth) =>
    fill(
      shown.filter((_, index) => depths[index] === depth).map(({ cell }) => shape(cell)),
      blend(colour, BEDROCK, 1 - 0.55 ** depth),
    ),
  );
}

/** The gloom at the foot of a wall. Clip it to the floor. */
export const wallShadow = (id: string): Markup =>
  [110, 56].map((width) => use(id, { fill: "none", stroke: SPENT, "stroke-width": width, opacity: 0.14 }));
