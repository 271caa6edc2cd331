import { expect, test } from "vitest";
import { stableId } from "../../src/util/slug.ts";
import { packDocuments } from "../../tools/packs/documents.ts";
import { readLibrary } from "../../tools/packs/read.ts";
import { describe } from "../../tools/problems.ts";
import { folderWith, manifest, models, source } from "./project.ts";

const pack = { name: "tales", type: "Adventure", path: "packs/tales" };
const read = (files) =>
  readLibrary(folderWith({ "system.json": { ...manifest, packs: [...manifest.packs, pack] }, ...files }), models);
const trip = (...folders) => ({ name: "Trip", icon: "crossed-swords", folders });

test("an adventure stores its own documents and its copies in one record, linked as in the world", () => {
  const library = read({
    "packs/tales/trip.yml": trip({ name: "Cast", holds: ["npc:ana", "npc:thug"] }),
    "packs/tales/trip/ana.yml": {
      ...source("npc", "Ana", { notes: "@Link[npc:thug] @Link[npc:bo]" }),
      players: "limited",
    },
    "packs/foes/thug.yml": source("npc", "Thug"),
    "packs/foes/bo.yml": source("npc", "Bo"),
  });
  expect(library.problems).toEqual([]);
  const documents = packDocuments(pack, library, manifest);
  const folder = stableId("folder", "trip", "Cast");
  const notes = `@UUID[Actor.${stableId("npc", "thug")}]{Thug} @UUID[Compendium.darksol.foes.Actor.${stableId("npc", "bo")}]{Bo}`;
  expect(documents).toMatchObject([
    {
      folders: [{ _id: folder, type: "Actor" }],
      actors: [
        { name: "Ana", folder, ownership: { default: 1 }, system: { notes } },
        { name: "Thug", folder, ownership: { default: 0 } },
      ],
    },
  ]);
  expect(JSON.stringify(documents).match(/"_key":"!\w+/g)).toEqual(['"_key":"!adventures']);
});

test("an adventure's faults are named", () => {
  const { problems } = read({
    "packs/tales/trip.yml": trip({ name: "Cast", holds: ["npc:ana", "npc:ana", "npc:nobody", "gear:kit"] }),
    "packs/tales/ana.yml": source("npc", "Ana", { notes: "See @Ref[npc:ana]" }),
    "packs/tales/stray.yml": source("npc", "Stray"),
    "packs/gear/kit.yml": source("gear", "Kit", { description: "@Link[npc:ana]" }),
  });
  expect(problems.map(describe)).toEqual([
    "packs/tales/trip.yml: folders.0.holds: needs documents, all of one kind",
    'packs/tales/trip.yml: folders.0.holds.1: "npc:ana" is already held',
    'packs/tales/trip.yml: folders.0.holds.2: there is no "npc:nobody" that an adventure can hold',
    "packs/tales/stray.yml: no adventure holds this",
    'packs/gear/kit.yml: system.description: the npc "ana" exists only inside its adventure',
    "packs/tales/ana.yml: system.notes: write @Ref[type:slug] as the whole of a field",
  ]);
});
