import { join } from "node:path";
import { ROOT, writeFile } from "./files.ts";
import { MODELS } from "./models.ts";
import { templateOf } from "./system/template.ts";

writeFile(join(ROOT, "template.json"), `${JSON.stringify(templateOf(MODELS), null, 2)}\n`);
console.log("Wrote template.json");
