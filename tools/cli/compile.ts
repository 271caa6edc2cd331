import { join } from "node:path";
import { build } from "esbuild";
import { readJson, ROOT } from "../files.ts";

/** Makes the command one file, which needs only the package's runtime dependencies. */
export async function compileCommand(outfile = join(ROOT, "lib/darksol.js")): Promise<void> {
  const { dependencies } = readJson(join(ROOT, "package.json")) as { dependencies: object };
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["tools/cli/main.ts"],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external: Object.keys(dependencies),
    logLevel: "warning",
  });
}
