import { expect, test } from "vitest";
import { modulePacks } from "../../../tools/cli/module-packs.ts";
import { catalogWith } from "../check/catalog.ts";
import { entries, move } from "./sample.ts";

const hidden = (document: object) => ({ ...document, players: "none" });
const system = { id: "darksol", version: "1.0.0", compatibility: { minimum: "13" } };

test("a module keeps hidden items from players, unless their game needs them", () => {
  const documents = entries(
    hidden({ ...move("Secret"), _id: "secretMove000000" }),
    hidden({ type: "theme", name: "Lich", system: { granted: ["secret"] } }),
    { type: "theme", name: "Drover", system: { granted: ["goad"] } },
    hidden(move("Goad", { gear: ["prod"], owner: "lich" })),
    hidden({ type: "weapon", name: "Prod" }),
    hidden(move("Haggle", { category: "basic" })),
    hidden(move("Hardened")),
    { type: "journal", name: "Notes", pages: [{ name: "A", text: { content: "@UUID[Item.secretMove000000]" } }] },
  );
  const { packs, notes } = modulePacks(documents, "salt", system, catalogWith());
  expect(packs.map(({ name, players, documents: held }) => [name, players, held.map((one) => one.name)])).toEqual([
    ["items", "OBSERVER", ["Drover", "Goad", "Prod", "Haggle", "Hardened"]],
    ["journals", "NONE", ["Notes"]],
    ["gm-items", "NONE", ["Secret", "Lich"]],
  ]);
  expect(notes.map(({ details }) => details.name)).toEqual(["Goad", "Prod", "Haggle", "Hardened"]);
  expect(JSON.stringify(packs[1])).toContain("Compendium.salt.gm-items.Item.secretMove000000");
});
