import { stableId } from "../../util/slug.ts";
import type { BundleKind } from "./format.ts";

export interface FolderData {
  _id: string;
  name: string;
  type: BundleKind;
  /** The id of the folder that it is in. */
  folder: string | null;
}

/** Foundry nests folders this deep in a compendium, and one deeper in the world. */
export const PACK_DEPTH = 3;

/** Finds folders by their names, and lists those that have to be made, each after its parent. */
export class Filing {
  readonly missing: FolderData[] = [];
  readonly #ids = new Map<string, string>();
  readonly #taken = new Set<string>();

  constructor(
    private readonly kind: BundleKind,
    private readonly depth: number,
    present: Omit<FolderData, "type">[] = [],
  ) {
    for (const { _id, name, folder } of present) {
      this.#ids.set(`${folder}/${name}`, _id);
      this.#taken.add(_id);
    }
  }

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
