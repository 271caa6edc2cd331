import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { command, givenPath } from "./command.ts";
import { ROOT } from "./files.ts";
import { readManifest } from "./manifest.ts";
import { systemFolder } from "./system/data-folder.ts";

const WATCHED = ["src", "styles", "templates", "lang", "assets", "packs", "docs", "system.json", "package.json"];
const SETTLE_MS = 100;

/** Each build is a new process, because one that has loaded the data models cannot see them change. */
async function build(out: string): Promise<void> {
  const args = ["--import", "tsx", "tools/build.ts", "--out", out];
  await once(spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" }), "exit");
  console.log("Waiting for changes.");
}

await command(() => {
  const { values } = parseArgs({ options: { data: { type: "string" } } });
  const out =
    values.data === undefined ? join(ROOT, "dist") : systemFolder(givenPath(values.data), readManifest(ROOT).id);

  let builds = Promise.resolve();
  let queued = false;
  const rebuild = (): void => {
    if (queued) return;
    queued = true;
    builds = builds.then(async () => {
      await setTimeout(SETTLE_MS);
      queued = false;
      await build(out);
    });
  };
  watch(WATCHED, { cwd: ROOT, ignoreInitial: true }).on("all", rebuild).on("ready", rebuild);
});
