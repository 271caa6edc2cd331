import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { inScratch, ROOT, writeFile } from "../files.ts";

/** The first release, which the goals are measured against. */
export const BASELINE = "5cac13d";

const MODULES = join(ROOT, "node_modules");

function sourcesOf(commit: string): Record<string, Uint8Array> {
  const { status, stdout } = spawnSync("git", ["archive", "--format=zip", commit], { cwd: ROOT, maxBuffer: 2 ** 28 });
  if (status === 0) return unzipSync(stdout, { filter: ({ name }) => !name.endsWith("/") });
  throw new Error(
    `The bench compares with commit ${commit}, which git cannot find here. ` +
      `Run it in a clone with the whole history. In a shallow one, run "git fetch --unshallow" first.`,
  );
}

/** The folder of the baseline's build. It is made once, by that commit's own tools, with today's packages. */
export async function baselineBuild(): Promise<string> {
  const out = join(MODULES, ".cache", "darksol-bench", BASELINE);
  if (existsSync(join(out, "system.json"))) return out;
  const sources = sourcesOf(BASELINE);
  await inScratch((scratch) => {
    for (const [file, content] of Object.entries(sources)) writeFile(join(scratch, file), content);
    symlinkSync(MODULES, join(scratch, "node_modules"), "junction");
    execFileSync(process.execPath, ["--import", "tsx", "tools/build.ts", "--out", out], { cwd: scratch });
    return Promise.resolve();
  });
  return out;
}
