import { expect, test } from "vitest";
import { referenceNotes } from "../../../src/authoring/bundle/references.ts";
import { catalogOf } from "../../../src/authoring/check/catalog.ts";
import { entries, move } from "./sample.ts";

test("dead slugs are found wherever a move can name one", () => {
  const system = { owner: "a", needs: ["b", "ours"], effects: [{ type: "roll", when: [{ on: "move", is: ["c"] }] }] };
  const notes = referenceNotes(entries(move("Dig", system)), catalogOf(entries(move("Ours"))));
  expect(notes.map(({ details }) => details.slug).sort((a, b) => a!.localeCompare(b!))).toEqual(["a", "b", "c"]);
});

test("circles of grants are reported, however long", () => {
  const grants = (slug: string) => ({ effects: [{ type: "grant", move: slug }] });
  const chain = Array.from({ length: 4000 }, (_, i) => move(`M${i}`, grants(`m${(i + 1) % 4000}`)));
  const mutual = [move("A", { needs: ["b"] }), move("B", { needs: ["a"] })];
  const all = entries(...chain, ...mutual, move("Self", { playsAs: { move: "self" } }));
  expect(referenceNotes(all, catalogOf([]))).toEqual([
    { reason: "circle", details: { name: "M0", other: "M3999" } },
    { reason: "ownCircle", details: { name: "Self", other: "Self" } },
  ]);
});
