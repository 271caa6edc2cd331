import { join } from "node:path";
import { parseArgs } from "node:util";
import { command, givenPath } from "./command.ts";
import { ROOT } from "./files.ts";
import { MODELS } from "./models.ts";
import { buildSystem } from "./system/build.ts";

await command(async () => {
  const { values } = parseArgs({ options: { out: { type: "string" } } });
  const out = values.out === undefined ? join(ROOT, "dist") : givenPath(values.out);
  await buildSystem(ROOT, MODELS, out);
  console.log(`Built ${out}`);
});
