import { expect, test } from "vitest";
import { isInstalled } from "../../tools/bootstrap.js";
import { folderWith } from "./project.ts";

const lock = {
  packages: { "": {}, "node_modules/a": { version: "2.0.0" }, "node_modules/b": { version: "1.0.0", optional: true } },
};
const record = (version) => ({ "node_modules/.package-lock.json": { packages: { "node_modules/a": { version } } } });
const present = { "node_modules/a/package.json": {} };

test.each([
  ["missing", {}, false],
  ["stale", { ...record("1.0.0"), ...present }, false],
  ["partly deleted", record("2.0.0"), false],
  ["complete but for another platform's package", { ...record("2.0.0"), ...present }, true],
])("node_modules that is %s", (_, files, installed) => {
  expect(isInstalled(folderWith({ "package-lock.json": lock, ...files }))).toBe(installed);
});
