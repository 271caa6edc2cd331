import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { EFFECT_KINDS } from "../src/rules/content/effect.ts";

const MOST_FILES = 20;
const MAY_IMPORT_IN_CIRCLES = "src/ui";

const sources = fs
  .readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => path.posix.join("src", ...name.split(path.sep)))
  .map((file) => ({ file, folder: path.posix.dirname(file), text: fs.readFileSync(file, "utf8") }));

const folders = [...new Set(sources.map(({ folder }) => folder))];
const filesIn = (folder: string) => sources.filter((source) => source.folder === folder);

/** Type imports and dynamic imports count too. */
const importsOf = new Map(
  folders.map((folder) => {
    const paths = filesIn(folder).flatMap(({ text }) => [...text.matchAll(/(?:from |import[ (])"(\.[^"]+\.ts)"/g)]);
    const imported = paths.map(([, relative]) => path.posix.dirname(path.posix.join(folder, relative)));
    return [folder, new Set(imported.filter((other) => other !== folder))];
  }),
);

/** The shortest chain of imports from a folder back to itself. */
function circleFrom(start: string): string[] {
  const chains = [[start]];
  for (const chain of chains) {
    for (const next of importsOf.get(chain.at(-1)) ?? []) {
      if (next === start) return [[...chain, start].join(" → ")];
      if (!chains.some((known) => known.at(-1) === next)) chains.push([...chain, next]);
    }
  }
  return [];
}

test("no folder imports in a circle with another", () => {
  expect(folders.filter((folder) => !folder.startsWith(MAY_IMPORT_IN_CIRCLES)).flatMap(circleFrom)).toEqual([]);
});

test(`no folder holds more than ${MOST_FILES} files`, () => {
  expect(folders.filter((folder) => filesIn(folder).length > MOST_FILES)).toEqual([]);
});

test("no exported type name is used twice", () => {
  const types = sources.flatMap(({ file, text }) =>
    Array.from(text.matchAll(/^export (?:declare |abstract )*(?:type|interface|class) (\w+)/gm), ([, name]) => ({
      name,
      file,
    })),
  );
  expect(types.filter((type) => types.some((other) => other !== type && other.name === type.name))).toEqual([]);
});

test("the rules keep no state outside a World", () => {
  const stateful =
    /^(?:export )?(?:let \w+|const \w+(?:: [^=]+)? = (?:new (?:Weak)?(?:Map|Set)\b|(?:queue|namedQueues)\())/m;
  const rules = sources.filter(({ folder }) => folder.startsWith("src/rules"));
  expect(rules.filter(({ text }) => stateful.test(text)).map(({ file }) => file)).toEqual([]);
});

test("every kind of effect adds to a sum, or is asked for by name", () => {
  const code = sources.map(({ text }) => text).join("");
  const asked = Array.from(code.matchAll(/effects(?:Of|On|In)\([\w.]+, "(\w+)"/g), ([, type]) => type);
  const unread = Object.entries(EFFECT_KINDS).filter(([type, { addsTo }]) => !addsTo && !asked.includes(type));
  expect(unread.map(([type]) => type)).toEqual([]);
});
