import { cpSync, existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "../manifest.ts";
import { systemFolder } from "../system/data-folder.ts";
import { assertReplaceable } from "../system/publish.ts";
import { replaceFolder, withFolder } from "./replace.ts";

const isNewer = (a: string, b: string): boolean => a.localeCompare(b, "en", { numeric: true }) > 0;

/** Copies a built system into Foundry's data folder, and says what it did. */
export async function install(built: string, data: string, force = false): Promise<string> {
  const target = systemFolder(data, readManifest(built).id);
  return withFolder(target, () => copyTo(target, built, force));
}

async function copyTo(target: string, built: string, force: boolean): Promise<string> {
  const { id, version } = readManifest(built);
  if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    assertReplaceable(target, id, "Move it out of the way, then try again.");
  }
  const before = existsSync(join(target, "system.json")) ? `${readManifest(target).version}` : undefined;
  if (before && isNewer(before, version) && !force) {
    throw new Error(
      `${target} holds DarkSol ${before}, which is newer than ${version}. ` +
        "Worlds played with it may not open in an older release. To replace it anyway, add --force.",
    );
  }
  await replaceFolder(target, (folder) => cpSync(built, folder, { recursive: true }));
  const done = `Installed DarkSol ${version} in ${target}${before ? `, in place of ${before}` : ""}.`;
  return `${done}\nRestart Foundry if it is running, then ${before ? "launch your world" : "create a world with it"}.`;
}
