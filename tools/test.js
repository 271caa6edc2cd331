import { bootstrap } from "./bootstrap.js";

await bootstrap();
const { runChecks } = await import("./checks.ts");
process.exitCode = (await runChecks()) ? 0 : 1;
