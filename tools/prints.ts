import { join } from "node:path";
import { printsOf } from "../src/authoring/release/prints.ts";
import { grantKey } from "../src/rules/content/copies.ts";
import { itemState } from "../src/rules/content/items.ts";
import { command } from "./command.ts";
import { ROOT, writeFile } from "./files.ts";
import { readPacks } from "./packs/read.ts";

/** Records the compendiums' items as the last release. Run it on a released commit, before the packs change again. */
await command(() => {
  const sources = Object.values(readPacks()).flat();
  const entries = sources
    .filter(({ document }) => document === "Item")
    .map(({ name, type, slug, system }) => itemState({ name, type, img: "", system: { ...system, slug } }))
    .map((item) => [grantKey(item), new URLSearchParams(printsOf(item)).toString()] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  writeFile(
    join(ROOT, "src/authoring/release/released.json"),
    `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`,
  );
  console.log(`Recorded ${entries.length} items`);
});
