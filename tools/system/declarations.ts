import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Form, isObject, joinPath, record } from "../../src/util/shape.ts";
import { ANY_VALUE, nodesIn, rootNode, unwrapped } from "../../src/util/walk.ts";
import { readJson } from "../files.ts";
import type { Manifest } from "../manifest.ts";
import type { Models } from "../models.ts";
import { type Problems, type Report } from "../problems.ts";

const ENGLISH = "lang/en.json";

const htmlPaths = (form: Form): string[] =>
  nodesIn(rootNode(form, ANY_VALUE))
    .map(unwrapped)
    .flatMap((node) => (node.form.kind === "text" && node.form.html ? node.path : []));

const keysOf = (value: unknown, path = ""): string[] =>
  isObject(value) ? Object.entries(value).flatMap(([key, inner]) => keysOf(inner, joinPath(path, key))) : [path];

function readLabels(root: string, report: Report): Set<string> {
  const labels = new Set(existsSync(join(root, ENGLISH)) ? keysOf(readJson(join(root, ENGLISH))) : []);
  const groups = new Set(
    [...labels].flatMap((key) => [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index))),
  );
  for (const key of labels) {
    if (groups.has(key)) report(key, "is both a string and a group of strings, which Foundry cannot load");
  }
  return labels;
}

/** The manifest, the data models and the language file must agree on the types. */
export function checkTypes(root: string, manifest: Manifest, models: Models, problems: Problems): void {
  const report = problems.in("system.json", "documentTypes");
  const labels = readLabels(root, problems.in(ENGLISH));
  const declared = manifest.documentTypes ?? {};
  for (const document of Object.keys({ ...declared, ...models })) {
    for (const type of Object.keys({ ...declared[document], ...models[document] })) {
      const [path, entry, model] = [`${document}.${type}`, declared[document]?.[type], models[document]?.[type]];
      if (!labels.has(`TYPES.${path}`)) problems.in(ENGLISH)(`TYPES.${path}`, "is missing");
      if (!model) report(path, "has no data model");
      else if (!entry) report(path, "is missing, but has a data model");
      else {
        // The server sanitises only the HTML that the manifest lists.
        const expected = JSON.stringify([...new Set(htmlPaths(record(model.shapes)))].sort());
        const listed = JSON.stringify((entry.htmlFields ?? []).toSorted());
        if (listed !== expected) report(`${path}.htmlFields`, `expected ${expected}`);
      }
    }
  }
}

/** One listed file that is missing makes Foundry reject the whole system. */
export function checkFiles(built: string, manifest: Manifest, problems: Problems): void {
  const expect = (file: string, field: string, paths: (string | undefined)[] = []): void => {
    for (const path of paths) {
      if (!path || /^([a-z]+:|#)/.test(path)) continue;
      const found = existsSync(join(built, path.replace(`systems/${manifest.id}/`, "")));
      if (!found) problems.in(file)(field, `the build has no ${path}`);
    }
  };
  const styles = (manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src));
  const listed = {
    esmodules: manifest.esmodules,
    styles,
    languages: manifest.languages?.map(({ path }) => path),
    packs: manifest.packs?.flatMap(({ path, banner }) => [path, banner]),
    media: manifest.media?.flatMap(({ url, thumbnail }) => [url, thumbnail]),
    background: [manifest.background],
    license: [manifest.license],
    readme: [manifest.readme],
  };
  for (const [field, paths] of Object.entries(listed)) expect("system.json", field, paths);

  for (const style of styles.filter((path) => existsSync(join(built, path)))) {
    const urls = readFileSync(join(built, style), "utf8").matchAll(/url\(["']?(assets\/[^"')?#]+)/g);
    expect(
      style,
      "url()",
      Array.from(urls, ([, path]) => path),
    );
  }
}
