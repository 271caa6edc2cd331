import { ROOT } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { MODELS, type Models } from "../models.ts";
import { assertNone, type Problem, Problems } from "../problems.ts";
import { checkAdventures } from "./adventure.ts";
import { fillSources } from "./fill.ts";
import { generate } from "./generate.ts";
import { resolveLinks } from "./links.ts";
import { checkLists } from "./lists.ts";
import { checkExclusions, checkIds, checkReferences, checkSlugs } from "./references.ts";
import type { Folder, Source } from "./source.ts";
import { readTree } from "./tree.ts";
import { checkModel } from "./validate.ts";

export interface Library {
  sources: Source[];
  folders: Folder[];
  problems: Problem[];
}

/** Reads and checks everything in packs/. */
export function readLibrary(root = ROOT, models: Models = MODELS): Library {
  const { id, packs = [] } = readManifest(root);
  const problems = new Problems();
  const { files, folders } = readTree(root, packs, problems);
  const sources = fillSources(files, models, problems);
  const misshapen = new Set(problems.found.map(({ file }) => file));

  checkSlugs(sources, problems);
  checkAdventures(sources, problems);
  for (const source of sources.flatMap((top) => [top, ...top.items])) {
    const report = problems.in(source.file, source.path);
    checkIds(source, report);
    checkReferences(source, sources, report);
    checkExclusions(source, report);
    checkLists(source, sources, report);
    generate(source, sources, { root, system: id }, report);
    resolveLinks(source, sources, id, report);
    // The model would only repeat what its shapes have said.
    const model = models[source.document]?.[source.type];
    if (model && !misshapen.has(source.file)) checkModel(model, source.system, report);
  }
  return { sources, folders, problems: problems.found };
}

/** The filled sources by pack name. Throws if any has a problem. */
export function readPacks(root = ROOT): Record<string, Source[]> {
  const { sources, problems } = readLibrary(root);
  assertNone(problems);
  const { packs = [] } = readManifest(root);
  return Object.fromEntries(packs.map(({ name }) => [name, sources.filter(({ pack }) => pack === name)]));
}
