import { bootstrap, npm } from "./bootstrap.js";

await bootstrap();
const playsOwnBuild = !process.argv.some((flag) => /^--(system|help)(=|$)/.test(flag));
if (playsOwnBuild && !npm(["run", "--silent", "build"])) process.exit(1);
await import("../sandbox/cli.ts");
