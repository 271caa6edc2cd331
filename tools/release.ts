import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { command, givenPath } from "./command.ts";
import { inScratch, readJson, ROOT } from "./files.ts";
import { MODELS } from "./models.ts";
import { buildSystem } from "./system/build.ts";
import { packRelease, repositoryUrl } from "./system/release.ts";

const origin = (): string =>
  spawnSync("git", ["remote", "get-url", "origin"], { cwd: ROOT, encoding: "utf8" }).stdout ?? "";

await command(async () => {
  const { values } = parseArgs({ options: { out: { type: "string" }, repository: { type: "string" } } });
  const { GITHUB_REPOSITORY, GITHUB_SERVER_URL, GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
  const { version } = readJson(join(ROOT, "package.json")) as { version: string };
  if (GITHUB_REF_TYPE === "tag" && GITHUB_REF_NAME !== `v${version}`)
    throw new Error(`The tag is ${GITHUB_REF_NAME}, but the version in package.json needs the tag v${version}.`);
  const repository = repositoryUrl(values.repository ?? GITHUB_REPOSITORY ?? origin(), GITHUB_SERVER_URL);
  if (values.repository && !repository)
    throw new Error(`--repository takes OWNER/NAME or a web address, not "${values.repository}".`);

  const out = values.out === undefined ? join(ROOT, "release") : givenPath(values.out);
  await inScratch(async (built) => {
    await buildSystem(ROOT, MODELS, built);
    for (const file of packRelease(built, out, repository)) console.log(`Wrote ${file}`);
  });
  console.log(
    repository
      ? `Attach both to the release v${version} of ${repository}.`
      : "No repository is known, so the manifest names no addresses and Foundry cannot update from it. " +
          "Give one with --repository OWNER/NAME.",
  );
});
