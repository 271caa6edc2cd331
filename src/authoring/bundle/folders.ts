import { stableId } from "../../util/slug.ts";
import type { BundleKind } from "./format.ts";

type PlannedFolder = {
  _id: string;
  name: string;
  type: BundleKind;
  /** The id of the folder that it is in. */
  folder: string | null;
};

/** Foundry nests folders this deep in a compendium, and one deeper in the world. */
export const PACK_DEPTH = 3;

/** Finds folders by name, and lists in `missing` those that must be created, parents first. */
export class FolderPlanner {
  readonly missing: PlannedFolder[] = [];
  readonly #ids = new Map<string, string>();
  readonly #taken = new Set<string>();

  constructor(
    private readonly kind: BundleKind,
    private readonly depth: number,
    present: Omit<PlannedFolder, "type">[] = [],
  ) {
    for (const { _id, name, folder } of present) {
      this.#ids.set(`${folder}/${name}`, _id);
      this.#taken.add(_id);
    }
  }

  /** The id of the innermost of these nested folders. */
  idOf(names: string[]): string | null {
    return names.slice(0, this.depth).reduce<string | null>((parent, name) => this.#child(parent, name), null);
  }

  #child(folder: string | null, name: string): string {
    const key = `${folder}/${name}`;
    let _id = this.#ids.get(key);
    if (_id) return _id;
    // A folder that an earlier import made may since have been renamed.
    do _id = stableId("folder", this.kind, _id ?? key);
    while (this.#taken.has(_id));
    this.#ids.set(key, _id);
    this.missing.push({ _id, name, type: this.kind, folder });
    return _id;
  }
}
