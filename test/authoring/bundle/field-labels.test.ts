import { expect, test } from "vitest";
import { labelledDetails, withFieldLabels } from "../../../src/authoring/bundle/field-labels.ts";
import { readBundle } from "../../../src/authoring/bundle/file.ts";
import { referenceNotes } from "../../../src/authoring/bundle/references.ts";
import { catalogOf } from "../../../src/authoring/check/catalog.ts";
import { findString } from "../../../tools/cli/strings.ts";
import { fileOf, move, read } from "./sample.ts";

test.each([
  [move("Dig", { spendCap: "many" }), "Most to spend"],
  [move("Dig", { rolls: [{ stat: "luck" }] }), "Roll › 1 › Stat"],
  [
    move("Dig", { outcomes: [{}, { consequences: [{ type: "heal", amount: -1 }] }] }),
    "Results › 2 › Consequences › 1 › Segments",
  ],
  [move("Dig", { effects: [{ type: "curse" }] }), "Standing effects › 1 › Type"],
  [{ type: "npc", name: "Zoë", items: [move("Bite", { inverted: 1 })] }, "Items › Bite › High is bad"],
  [{ type: "npc", name: "Zoë", system: { hp: { max: 0 } } }, "Hit points › Max"],
  [{ ...move("Dig"), _id: "short" }, "Id"],
  [{ ...move("Dig"), system: 7 }, "System"],
])("refusal %# names its field as the editor does", (document, field) => {
  expect(() => withFieldLabels(findString, () => readBundle(fileOf([document])))).toThrow(
    expect.objectContaining({ details: expect.objectContaining({ field }) }),
  );
});

test("so do the notes", () => {
  const { bundle, notes } = read(
    move("Dig", { description: "<p onclick=x>Hi</p>", needs: ["gone"], labels: { sparkleLevel: 1 } }),
    { type: "theme", name: "Drover", img: "a.txt", system: { granted: ["gone"] } },
  );
  const all = [...notes, ...referenceNotes(bundle.documents, catalogOf([]))];
  expect(all.map((note) => labelledDetails(note, findString).field)).toEqual([
    "Description",
    "Own names for the results › Sparkle level",
    "Picture",
    "Needs one of › 1",
    "Moves that it always has › 1",
  ]);
});
