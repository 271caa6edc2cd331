import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { listFiles, writeFile } from "../files.ts";
import { readManifest } from "../manifest.ts";

/** The web address of a repository, from "owner/name" or any of the ways to write a git remote. */
export function repositoryUrl(given: string, server = "https://github.com"): string | undefined {
  const remote = given.trim().replace(/(\.git)?\/?$/, "");
  if (/^\w[\w-]*\/[\w.-]+$/.test(remote)) return `${server}/${remote}`;
  // A remote may carry a user and a token, which must not reach the manifest.
  const web = /^(https?):\/\/(?:[^/]*@)?([^/]+)\/(.+)$/.exec(remote);
  if (web) return `${web[1]}://${web[2]}/${web[3]}`;
  const ssh = /^ssh:\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/(.+)$/.exec(remote) ?? /^[\w-]+@([^/:]+):(.+)$/.exec(remote);
  return ssh ? `https://${ssh[1]}/${ssh[2]}` : undefined;
}

/** Writes the manifest and the zip that Foundry's installer takes. Without a repository, they name no addresses. */
export function packRelease(built: string, out: string, repository?: string): string[] {
  const manifest = readManifest(built);
  const zip = `${manifest.id}.zip`;
  const addresses = repository && {
    url: repository,
    bugs: `${repository}/issues`,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/v${manifest.version}/${zip}`,
  };
  const json = Buffer.from(`${JSON.stringify({ ...manifest, ...addresses }, null, 2)}\n`);
  const files = Object.fromEntries(listFiles(built).map((file) => [file, readFileSync(join(built, file))]));
  writeFile(join(out, zip), Buffer.from(zipSync({ ...files, "system.json": json }, { level: 9 })));
  writeFile(join(out, "system.json"), json);
  return [join(out, zip), join(out, "system.json")];
}
