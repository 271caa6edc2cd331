import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseDocument } from "yaml";
import type { Data } from "../../src/util/paths.ts";
import { int, isObject, maybe, record, text } from "../../src/util/shape.ts";
import { stableId } from "../../src/util/slug.ts";
import { listFiles, messageOf } from "../files.ts";
import type { PackEntry } from "../manifest.ts";
import type { Problems, Report } from "../problems.ts";
import { readShape } from "./check.ts";
import type { Folder } from "./source.ts";

export interface SourceFile {
  file: string;
  pack: PackEntry;
  folder: string | null;
  slug: string;
  data: Data;
}

const FOLDER_FILE = "_folder.yml";
const MAX_DEPTH = 3;
const folderShape = record({ name: text(), sort: int(), color: maybe(text()) });

/** Reads the YAML files and folders in packs/. Their contents are checked later. */
export function readTree(
  root: string,
  packs: PackEntry[],
  problems: Problems,
): { files: SourceFile[]; folders: Folder[] } {
  const files: SourceFile[] = [];
  const folders = new Map<string, Folder>();

  const folderAt = (directory: string, pack: PackEntry): Folder | undefined => {
    // An adventure lists its own folders.
    if (directory === pack.name || pack.type === "Adventure") return undefined;
    const words = posix.basename(directory).replaceAll("-", " ");
    const folder = folders.get(directory) ?? {
      id: stableId("folder", directory),
      pack: pack.name,
      name: words.charAt(0).toUpperCase() + words.slice(1),
      sort: 0,
      color: null,
      parent: folderAt(posix.dirname(directory), pack)?.id ?? null,
    };
    folders.set(directory, folder);
    return folder;
  };

  for (const path of listFiles(join(root, "packs"))) {
    const file = `packs/${path}`;
    const report = problems.in(file);
    const pack = packs.find(({ name }) => path.startsWith(`${name}/`));
    if (!pack) report("", "lies in no pack that system.json lists");
    else if (!path.endsWith(".yml")) report("", "a source's name must end in .yml");
    else {
      if (path.split("/").length - 2 > MAX_DEPTH) report("", `a pack's folders nest at most ${MAX_DEPTH} deep`);
      const data = readYaml(join(root, file), report);
      const folder = folderAt(posix.dirname(path), pack);
      if (!data) continue;
      if (posix.basename(path) !== FOLDER_FILE) {
        files.push({ file, pack, folder: folder?.id ?? null, slug: posix.basename(path, ".yml"), data });
      } else if (folder) describeFolder(folder, data, report);
      else
        report(
          "",
          pack.type === "Adventure"
            ? "an adventure lists its folders in its own file"
            : "belongs in a folder, not at the top of a pack",
        );
    }
  }
  return { files, folders: [...folders.values()] };
}

function describeFolder(folder: Folder, data: Data, report: Report): void {
  const { name, sort, color } = readShape(folderShape, data, report);
  if (color !== null && !/^#[0-9a-f]{6}$/i.test(color)) report("color", 'expected a colour such as "#e2612b"');
  Object.assign(folder, { name: name || folder.name, sort, color });
}

function readYaml(path: string, report: Report): Data | undefined {
  try {
    const yaml = parseDocument(readFileSync(path, "utf8"));
    const faults = [...yaml.errors, ...yaml.warnings];
    for (const { message } of faults) report("", message.replace(/:?\n[^]*/, ""));
    if (faults.length) return undefined;
    const data: unknown = yaml.toJS();
    if (isObject(data)) return data;
    report("", "expected keys with values");
  } catch (error) {
    report("", messageOf(error));
  }
  return undefined;
}
