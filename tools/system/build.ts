import { join } from "node:path";
import { inScratch, readJson, writeFile } from "../files.ts";
import { hasIcon, iconsInCode, missingIcon, usedIcons } from "../icons.ts";
import { readManifest } from "../manifest.ts";
import type { Models } from "../models.ts";
import { compilePacks } from "../packs/compile.ts";
import { readLibrary } from "../packs/read.ts";
import { assertNone, Problems } from "../problems.ts";
import { writeAssets } from "./assets.ts";
import { bundle, scriptsOf } from "./bundle.ts";
import { checkFiles, checkTypes } from "./declarations.ts";
import { assertReplaceable, publish } from "./publish.ts";

/** Builds the installable system. A build that fails its checks leaves `out` as it was. */
export async function buildSystem(root: string, models: Models, out: string): Promise<void> {
  const { version } = readJson(join(root, "package.json")) as { version: string };
  const manifest = { ...readManifest(root), version, esmodules: scriptsOf(version) };
  assertReplaceable(out, manifest.id);

  const problems = new Problems();
  const library = readLibrary(root, models);
  checkTypes(root, manifest, models, problems);
  for (const { file, name } of iconsInCode(root)) if (!hasIcon(name)) problems.in(file)("", missingIcon(name));
  assertNone([...library.problems, ...problems.found]);

  await inScratch(async (built) => {
    await bundle(version, { root, build: { outDir: built } });
    await compilePacks(library, manifest, built);
    writeAssets(root, usedIcons(root, library.sources), built);
    writeFile(join(built, "system.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    checkFiles(built, manifest, problems);
    assertNone(problems.found);
    await publish(built, out, manifest);
  });
}
