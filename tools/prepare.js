// npm runs this before it packs the project, also for `npx` of a git address, and after every install in a checkout.
import { realpathSync } from "node:fs";
import { bootstrap, npm } from "./bootstrap.js";

const { npm_command: command = "", npm_config_local_prefix: project = "." } = process.env;
const isOwnInstall =
  !["pack", "publish", "run", "run-script"].includes(command) && realpathSync(project) === realpathSync(".");

if (!isOwnInstall) {
  await bootstrap();
  // What npm pack prints is read by scripts, so the build keeps off standard output.
  if (!npm(["run", "--silent", "build", "1>&2"])) process.exit(1);
  const { compileCommand } = await import("./cli/compile.ts");
  await compileCommand();
}
