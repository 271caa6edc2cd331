import { expect, test } from "vitest";
import { FolderPlanner } from "../../../src/authoring/bundle/folders.ts";

test("folders are found by name, made once, and kept within the depth", () => {
  const planner = new FolderPlanner("Item", 3, [{ _id: "salt", name: "Salt", folder: null }]);
  expect(planner.idOf(["Salt", "A", "B", "C"])).toBe(planner.idOf(["Salt", "A", "B"]));
  expect(planner.missing).toMatchObject([{ name: "A", folder: "salt" }, { name: "B" }]);
});
