import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import Handlebars from "handlebars";
import { expect, onTestFinished, test, vi } from "vitest";
import { html, list, record } from "../../src/util/shape.ts";
import { listFiles } from "../../tools/files.ts";
import { buildSystem } from "../../tools/system/build.ts";
import { withOwnValues } from "../../tools/system/templates.ts";
import { systemFolder } from "../../tools/system/data-folder.ts";
import { folderWith, manifest, modelOf, source } from "./project.ts";

const FONT = "assets/fonts/marcellus-latin-400-normal.woff2";
const models = { Item: { gear: modelOf({ notes: list(record({ text: html() })) }) } };
const system = {
  ...manifest,
  esmodules: ["darksol.js"],
  styles: [{ src: "darksol.css" }],
  languages: [{ path: "lang/en.json" }],
  documentTypes: { Item: { gear: { htmlFields: ["notes.*.text"] } } },
  packs: [{ name: "gear", type: "Item", path: "packs/gear" }],
};
const project = (changes = {}) =>
  folderWith({
    "package.json": { name: "darksol", version: "1.2.3", type: "module" },
    "system.json": system,
    "template.json": {},
    "lang/en.json": { TYPES: { Item: { gear: "Gear" } } },
    "src/darksol.ts": 'import { HeroSheet } from "./sheet.ts";\nObject.assign(globalThis, { sheet: HeroSheet });',
    "src/sheet.ts": 'export class HeroSheet { load = () => import("./lazy.ts") }',
    "src/lazy.ts": 'export const picture = (icon) => icon("sun");',
    "styles/darksol.scss": `@font-face { font-family: Marcellus; src: url("${FONT}"); }`,
    "templates/card.hbs": '<img src="{{icon "cactus"}}">',
    "packs/gear/jar.yml": source("gear", "Jar"),
    ...changes,
  });
const read = (...path) => readFileSync(join(...path), "utf8");

test("the build is a whole system, made without warnings", async () => {
  const warn = vi.spyOn(console, "warn");
  onTestFinished(() => warn.mockRestore());
  const out = folderWith({ "system.json": system, "chunks/old.js": "" });
  await buildSystem(project(), models, out);

  const files = listFiles(out);
  expect(files.filter((file) => !file.includes("/"))).toEqual([
    "darksol-1.2.3.js",
    "darksol-1.2.3.js.map",
    "darksol.css",
    "system.json",
  ]);
  expect(files).toEqual(expect.arrayContaining([FONT, "assets/fonts/alegreya-LICENSE.txt", "packs/gear/CURRENT"]));
  expect(files).not.toContain("chunks/old.js");
  expect(listFiles(join(out, "assets/icons"))).toEqual(["cactus.svg", "crossed-swords.svg", "sun.svg"]);
  expect(JSON.parse(read(out, "system.json"))).toMatchObject({
    version: "1.2.3",
    esmodules: ["darksol-1.2.3.js", "chunks/core-1.2.3.js"],
  });
  expect(read(out, "darksol.css")).toMatch(new RegExp(`url\\("?${FONT}"?\\)`));
  const [entry, core] = [read(out, "darksol-1.2.3.js"), read(out, "chunks/core-1.2.3.js")];
  expect(entry).toContain("./chunks/core-1.2.3.js");
  expect(entry).toContain("globalThis");
  expect(core, "only the entry acts on loading").not.toContain("globalThis");
  expect(core).toContain("HeroSheet");
  const lazy = `chunks/${/import\(.\.\/([\w-]+\.js)/.exec(core)?.[1]}`;
  expect(files).toContain(lazy);
  expect(core, "the files to fetch before importing").toContain(lazy);
  expect(warn).not.toHaveBeenCalled();
});

test("no helper that a module registers takes the place of a template's value", () => {
  const template = `{{sum}} {{{sum}}} {{~sum~}} {{twice sum}}
    {{#each rows as |row|}}{{row}}{{this}}{{@index}}{{../sum}}{{else}}{{sum}}{{/each}}`;
  const helpers = { sum: () => "theirs", row: () => "theirs", twice: (n) => n * 2 };
  const draw = (text, rows) => Handlebars.compile(text)({ sum: 4, rows }, { helpers });
  expect(draw(template, [])).toContain("theirs");
  expect(draw(withOwnValues(template), ["a"])).toBe("4 448\n    aa04");
  expect(draw(withOwnValues(template), [])).toBe("4 448\n    4");
});

const types = (Item) => ({ "system.json": { ...system, documentTypes: { Item } } });

test.each([
  [types({}), "system.json: documentTypes.Item.gear: is missing"],
  [types({ ...system.documentTypes.Item, spell: {} }), "documentTypes.Item.spell: has no data model"],
  [types({ gear: {} }), 'documentTypes.Item.gear.htmlFields: expected ["notes.*.text"]'],
  [{ "lang/en.json": {} }, "lang/en.json: TYPES.Item.gear: is missing"],
  [{ "lang/en.json": { "TYPES.Item.gear": "Gear", TYPES: "Types" } }, "lang/en.json: TYPES: is both a string"],
  [{ "system.json": { ...system, license: "LICENSE" } }, "system.json: license: the build has no LICENSE"],
  [{ "styles/darksol.scss": 'a { background: url("assets/gone.png"); }' }, "the build has no assets/gone.png"],
  [{ "src/lazy.ts": 'icon("no-such");' }, 'src/lazy.ts: game-icons has no icon "no-such"'],
  [{ "packs/gear/jar.yml": source("gear", "Jar", { lid: 1 }) }, "packs/gear/jar.yml: system.lid: unknown key"],
])("a faulty project leaves the last build alone: %#", async (changes, message) => {
  const out = folderWith({ "system.json": system, "darksol.js": "earlier" });
  await expect(buildSystem(project(changes), models, out)).rejects.toThrow(message);
  expect(read(out, "darksol.js")).toBe("earlier");
});

test("the build never replaces files that are not its own", async () => {
  const root = project();
  for (const out of [root, folderWith({ "notes.txt": "mine" }), folderWith({ "system.json": { id: "other" } })]) {
    await expect(buildSystem(root, models, out)).rejects.toThrow("holds files that are not a build of darksol");
  }
});

test("a pack that is open elsewhere is kept and explained, and the rest is updated", async () => {
  const out = folderWith();
  await buildSystem(project(), models, out);
  const pack = new ClassicLevel(join(out, "packs/gear"));
  await pack.open();
  const building = buildSystem(project({ "templates/new.hbs": "" }), models, out);
  await expect(building).rejects.toThrow(/except packs\/gear.*\n.*Return to Setup/);
  expect(await pack.keys().all()).toHaveLength(1);
  await pack.close();
  expect(existsSync(join(out, "templates/new.hbs"))).toBe(true);
});

test("a Foundry data folder is recognised, and a wrong one explained", () => {
  const data = folderWith({ "Data/systems/README.txt": "" });
  expect(systemFolder(data, "darksol")).toBe(join(data, "Data", "systems", "darksol"));
  expect(() => systemFolder(join(data, "Data"), "darksol")).toThrow(`Did you mean ${data}?`);
  expect(() => systemFolder(folderWith(), "darksol")).toThrow("has no Data/systems");
  expect(() => systemFolder(join(folderWith(), "gone"), "darksol")).toThrow("does not exist");
});
