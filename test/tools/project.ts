import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { toSchema } from "../../src/data/fields.ts";
import { charterFields } from "../../src/rules/content/charter.ts";
import { gearFields, weaponFields } from "../../src/rules/content/gear.ts";
import { moveFields } from "../../src/rules/content/move.ts";
import { themeFields } from "../../src/rules/content/theme.ts";
import { html, int, record } from "../../src/util/shape.ts";
import { writeFile } from "../../tools/files.ts";
import "../../tools/models.ts";
import { readLibrary } from "../../tools/packs/read.ts";
import { describe } from "../../tools/problems.ts";

export const modelOf = (shapes, schema = () => toSchema(shapes)) =>
  class extends foundry.abstract.TypeDataModel {
    static shapes = shapes;
    static defineSchema = schema;
  };

export const models = {
  Item: {
    move: modelOf(moveFields),
    charter: modelOf(charterFields),
    theme: modelOf(themeFields),
    weapon: modelOf(weaponFields),
    gear: modelOf(gearFields),
  },
  Actor: { npc: modelOf({ notes: html(), harm: record({ value: int(0, 0, 6) }) }) },
};

const packTypes = {
  moves: "Item",
  themes: "Item",
  gear: "Item",
  foes: "Actor",
  guide: "JournalEntry",
  tables: "RollTable",
};

export const manifest = {
  id: "darksol",
  version: "0.0.0",
  compatibility: { minimum: "13" },
  packs: Object.entries(packTypes).map(([name, type]) => ({ name, type, path: `packs/${name}` })),
};

/** A temporary folder with these files. Objects are written as YAML or JSON, by the file's name. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "darksol-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    const encode = path.endsWith(".json") ? JSON.stringify : stringify;
    writeFile(join(root, path), typeof content === "string" ? content : encode(content));
  }
  return root;
}

export function libraryOf(sources, using = models) {
  const files = Object.entries(sources).map(([path, content]) => [`packs/${path}`, content]);
  return readLibrary(folderWith({ "system.json": manifest, ...Object.fromEntries(files) }), using);
}

export const problemsOf = (sources, using = models) => libraryOf(sources, using).problems.map(describe);

export const source = (type, name, system = {}) => ({ name, type, icon: "crossed-swords", system });
export const move = (name, system = {}) => source("move", name, system);
