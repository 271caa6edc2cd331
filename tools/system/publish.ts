import { cpSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { listFiles, readJson, writeFile } from "../files.ts";
import type { Manifest } from "../manifest.ts";
import { isLocked } from "../pack-store.ts";

/** Publishing deletes what the build did not make, so it takes only an empty folder or an earlier build. */
export function assertReplaceable(out: string, id: string, advice = "Name an empty or new folder."): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new Error(`${out} is a file, not a folder.`);
  const manifest = join(out, "system.json");
  const replaceable = existsSync(manifest)
    ? (readJson(manifest) as Manifest).id === id && !existsSync(join(out, "package.json"))
    : !listFiles(out).length;
  if (!replaceable) throw new Error(`${out} holds files that are not a build of ${id}. ${advice}`);
}

/** Makes `out` equal to `built`. Unchanged files are left alone, so that Foundry's hot reload sees only real changes. */
export async function publish(built: string, out: string, manifest: Manifest): Promise<void> {
  const packs = (manifest.packs ?? []).map(({ path }) => path);
  const looseFiles = (directory: string): string[] =>
    listFiles(directory).filter((file) => !packs.some((pack) => file.startsWith(`${pack}/`)));

  // The manifest goes first: it marks the folder as ours, should the rest be interrupted.
  const files = new Set(["system.json", ...looseFiles(built)]);
  for (const file of files) {
    const [content, target] = [readFileSync(join(built, file)), join(out, file)];
    if (!existsSync(target) || !content.equals(readFileSync(target))) writeFile(target, content);
  }
  for (const file of looseFiles(out)) if (!files.has(file)) rmSync(join(out, file));

  const locked: string[] = [];
  for (const pack of packs) {
    if (await isLocked(join(out, pack))) locked.push(pack);
    else {
      rmSync(join(out, pack), { recursive: true, force: true });
      cpSync(join(built, pack), join(out, pack), { recursive: true });
    }
  }
  if (locked.length) {
    throw new Error(
      `Everything in ${out} is up to date except ${locked.join(", ")}, which another program has open.\n` +
        "If that is Foundry, choose Return to Setup there, then build again.",
    );
  }
}
