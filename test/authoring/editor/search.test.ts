import { expect, test } from "vitest";
import { search, searchIndexOf } from "../../../src/authoring/editor/search.ts";
import { catalogWith, made, PACKED } from "../check/catalog.ts";

test("the browser finds by words, theme, stat and origin", () => {
  const brewed = made("move", "Sandstep", {
    trigger: "When your courage fails in the dunés.",
    rolls: [{ stat: "cha" }],
  });
  const index = searchIndexOf([brewed, ...PACKED.filter(({ type }) => type !== "theme")], catalogWith());
  const names = (query: string, filters = {}) => search(index, query, filters).map(({ item }) => item.name);
  expect(names("COURAGE dunes")).toEqual(["Sandstep"]);
  expect(names("courage").slice(0, 2)).toEqual(["Glorious Courage", "Test Your Courage"]);
  expect(names("", { origin: "homebrew" })).toEqual(["Sandstep"]);
  expect(names("courage", { theme: "gladiator", stat: "cha" })).toContain("Glorious Courage");
  expect(names("", { theme: "gladiator", kind: "armor" })).toContain("Pit Harness");
});
