import { readFileSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { stableId } from "../../src/util/slug.ts";
import { listFiles } from "../../tools/files.ts";
import { compilePacks } from "../../tools/packs/compile.ts";
import { folderWith, libraryOf, manifest, move, source } from "./project.ts";

/** The documents of one pack by name, after a round trip through LevelDB. */
async function compiled(pack, sources) {
  const library = libraryOf(sources);
  expect(library.problems).toEqual([]);
  const [out, back] = [folderWith(), folderWith()];
  await compilePacks(library, manifest, out);
  await extractPack(join(out, "packs", pack), back);
  const documents = listFiles(back).map((file) => JSON.parse(readFileSync(join(back, file), "utf8")));
  return Object.fromEntries(documents.map((document) => [document.name, document]));
}

test("an item gets its id, slug, picture, defaults and folder", async () => {
  const documents = await compiled("moves", {
    "moves/in-town/_folder.yml": { name: "The City", sort: 2, color: "#e2612b" },
    "moves/in-town/dark-alleys/dig.yml": { ...move("Dig", { trigger: "When you dig.\n" }), sort: 5 },
  });
  expect(documents.Dig).toMatchObject({
    _id: stableId("move", "dig"),
    img: "systems/darksol/assets/icons/crossed-swords.svg",
    folder: documents["Dark alleys"]._id,
    sort: 5,
    system: { slug: "dig", trigger: "When you dig.", spendCap: 3 },
    _stats: { coreVersion: "13.341" },
  });
  expect(documents["Dark alleys"]).toMatchObject({ type: "Item", folder: documents["The City"]._id, sorting: "m" });
  expect(documents["The City"]).toMatchObject({ folder: null, sort: 2, color: "#e2612b", sorting: "a" });
});

test("an id is the same in every folder and every release", () => {
  const ids = ["moves/dig.yml", "moves/deep/dig.yml"].map((path) => libraryOf({ [path]: move("Dig") }).sources[0].id);
  expect(ids).toEqual(["qG1BKhGkYKfRyoSg", "qG1BKhGkYKfRyoSg"]);
});

test("links become Foundry's own", async () => {
  const { Dig } = await compiled("moves", {
    "moves/dig.yml": move("Dig", { description: "<p>@Link[gear:spade] or @Link[weapon:spade]{a tool}</p>" }),
    "gear/spade.yml": source("weapon", "Spade"),
  });
  const link = `@UUID[Compendium.darksol.gear.Item.${stableId("weapon", "spade")}]`;
  expect(Dig.system.description).toBe(`<p>${link}{Spade} or ${link}{a tool}</p>`);
});

test("an actor carries inline items, and copies with their overrides", async () => {
  const { Thug } = await compiled("foes", {
    "gear/kit.yml": source("gear", "Kit", { price: 2, uses: { value: 6, max: 6 } }),
    "foes/thug.yml": {
      ...source("npc", "Thug"),
      prototypeToken: { disposition: -1, texture: { scaleX: 2 } },
      items: [{ type: "gear", slug: "kit", system: { uses: { value: 1 } } }, move("Low Blow")],
    },
  });
  expect(Thug.prototypeToken).toEqual({
    name: "Thug",
    actorLink: false,
    displayBars: 40,
    lockRotation: true,
    sight: { enabled: false },
    disposition: -1,
    texture: { src: Thug.img, scaleX: 2 },
  });
  expect(Thug.items).toMatchObject([
    {
      name: "Kit",
      system: { slug: "kit", price: 2, uses: { value: 1, max: 6 } },
      _stats: { coreVersion: "13.341", compendiumSource: `Compendium.darksol.gear.Item.${stableId("gear", "kit")}` },
    },
    { name: "Low Blow", system: { slug: "low-blow" }, _stats: { compendiumSource: null } },
  ]);
});

test("a journal has its pages in order", async () => {
  const pages = [
    { name: "Start", text: "<p>@Link[journal:rules]</p>" },
    { name: "End", text: "<p>Done.</p>" },
  ];
  const { Rules } = await compiled("guide", { "guide/rules.yml": { name: "Rules", pages } });
  expect(Rules.pages).toMatchObject([
    {
      name: "Start",
      type: "text",
      text: { content: `<p>@UUID[Compendium.darksol.guide.JournalEntry.${Rules._id}]{Rules}</p>` },
    },
    { name: "End", _stats: { coreVersion: "13.341" } },
  ]);
  expect(Rules.pages[0].sort).toBeLessThan(Rules.pages[1].sort);
});

test("a table rolls one die over its results", async () => {
  const { Loot } = await compiled("tables", {
    "tables/loot.yml": { name: "Loot", icon: "crossed-swords", results: ["Salt", "Bone"] },
  });
  expect(Loot).toMatchObject({
    formula: "1d2",
    results: [
      { description: "Salt", range: [1, 1] },
      { description: "Bone", range: [2, 2] },
    ],
  });
});
