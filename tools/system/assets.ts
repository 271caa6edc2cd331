import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { listFiles, readJson, writeFile } from "../files.ts";
import { iconFile, iconSvg } from "../icons.ts";
import { readTemplate } from "./templates.ts";

const FOLDERS = ["templates", "lang", "assets"];
const NOTICES = { LICENSE: "LICENSE", "README.md": "README.md", "docs/credits.md": "CREDITS.md" };
const FONTS = { marcellus: ["400-normal"], alegreya: ["400-normal", "400-italic", "700-normal"] };
const SUBSETS = ["latin", "latin-ext"];

/** Writes everything that needs no compiling: templates, languages, fonts, icons and licences. */
export function writeAssets(root: string, icons: readonly string[], out: string): void {
  const copy = (from: string, to: string): void => writeFile(join(out, to), readFileSync(from));

  for (const folder of FOLDERS) {
    for (const file of listFiles(join(root, folder))) {
      const [from, to] = [join(root, folder, file), join(folder, file)];
      if (file.endsWith(".hbs")) writeFile(join(out, to), readTemplate(from));
      else if (folder === "lang" && file.endsWith(".json")) writeFile(join(out, to), JSON.stringify(readJson(from)));
      else copy(from, to);
    }
  }
  for (const [from, to] of Object.entries(NOTICES)) {
    if (existsSync(join(root, from))) copy(join(root, from), to);
  }
  for (const [family, faces] of Object.entries(FONTS)) {
    const home = dirname(createRequire(import.meta.url).resolve(`@fontsource/${family}`));
    copy(join(home, "LICENSE"), `assets/fonts/${family}-LICENSE.txt`);
    for (const file of SUBSETS.flatMap((subset) => faces.map((face) => `${family}-${subset}-${face}.woff2`))) {
      copy(join(home, "files", file), `assets/fonts/${file}`);
    }
  }
  for (const name of icons) writeFile(join(out, iconFile(name)), iconSvg(name));
}
