import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../tools/files.ts";
import { usedIcons } from "../../tools/icons.ts";
import { MODELS } from "../../tools/models.ts";
import { readPacks } from "../../tools/packs/read.ts";
import { templateOf } from "../../tools/system/template.ts";

test("template.json matches the data models", () => {
  expect(readJson(join(ROOT, "template.json")), "Run npm run template").toEqual(templateOf(MODELS));
});

test("every icon in use is credited", () => {
  const credits = readFileSync(join(ROOT, "docs/credits.md"), "utf8");
  const used = usedIcons(ROOT, Object.values(readPacks()).flat());
  expect(used).toContain("crossed-swords");
  const uncredited = used.filter((name) => !credits.includes(`\`${name}\``));
  expect(uncredited, "Add these to docs/credits.md, each under its author on game-icons.net").toEqual([]);
});
