import { join } from "node:path";
import { ROOT, writeFile } from "../files.ts";
import { type Picture, render } from "./kit/svg.ts";
import { region } from "./region/map.ts";
import { tamarisk } from "./village/map.ts";
import { letter } from "./handouts/letter.ts";
import { writ } from "./handouts/writ.ts";
import { cistern } from "./underground/cistern.ts";
import { gallery } from "./underground/gallery.ts";
import { BANNERS } from "./vistas/banners.ts";
import { cover } from "./vistas/cover.ts";
import { landing } from "./vistas/landing.ts";

const PICTURES: Record<string, Picture> = {
  "scenes/region": region,
  "scenes/tamarisk": tamarisk,
  "scenes/lower-gallery": gallery,
  "scenes/old-cistern": cistern,
  "scenes/landing": landing,
  "handouts/letter": letter,
  "handouts/writ": writ,
  cover,
  ...BANNERS,
};

for (const [name, picture] of Object.entries(PICTURES)) {
  const svg = render(picture);
  writeFile(join(ROOT, "assets/art", `${name}.svg`), svg);
  console.log(`Wrote assets/art/${name}.svg (${Math.round(svg.length / 1000)} kB)`);
}
